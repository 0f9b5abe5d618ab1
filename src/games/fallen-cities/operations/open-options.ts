import { attempt, refuse, whyNot } from '../../../core/errors.js';
import type { RecordOf } from '../../../core/fields.js';
import { type Advancement, OPTIONS, takeAdvancement } from '../reducers/advancement.js';
import { idsInGroup } from '../reducers/groups.js';
import { named } from '../reducers/names.js';
import { checkFreePlaybook, findPlaybook, learnable, playbooksOf } from '../reducers/playbooks.js';
import type { Character } from '../state.js';
import { type Game, operation, option, optionalText, text } from './define.js';

export const choice = { type: 'text', options: ['playbook-move', ...OPTIONS, 'keep'] } as const;

export const params = {
  option: choice,
  name: optionalText,
  playbook: optionalText,
  requires: optionalText,
  tag: { ...optionalText, from: 'abilities' },
  mate: optionalText,
  advancedMove: { ...optionalText, from: 'abilities' },
  improvement: optionalText,
  item: optionalText,
  surgery: optionalText,
  successor: { type: 'flag', optional: true },
} as const;

export type Details = RecordOf<typeof params>;

export function bringsNewcomer({ option, successor }: Details): boolean {
  return option === 'second-character' || (option === 'exit' && successor === true);
}

/** The sheet as the advancement would leave it. */
export function advanced(game: Game, details: Details): Character {
  if (details.option === 'keep') return game.character();
  const taken = {
    ...details,
    improvement: details.improvement === 'bond' ? undefined : details.improvement,
    requires: details.requires?.split(',').flatMap((name) => name.trim() || []),
  };
  const character = takeAdvancement(game.character(), taken as Advancement, game.rules);
  if (bringsNewcomer(details)) {
    const team = Object.values({ ...game.state.characters, [game.subject]: character }).filter((one) => !one.retired);
    checkFreePlaybook(team, named(details.playbook, 'playbook'), playbooksOf(game.rules));
    named(details.name, 'name');
  }
  return character;
}

/** Refuses an advancement that is illegal as far as it is known, or that has nothing left to pick from. */
export function check(game: Game, details: Details): void {
  const tried = attempt(() => advanced(game, details));
  const [issue] = tried.ok ? [] : tried.issues;
  if (!issue) return;
  if (issue.code !== 'missing-argument') refuse(issue.code, issue.message, issue.path);
  const next = [...movesFor(game, details), ...itemsFor(game, details)];
  if (next.length && next.every(({ closed }) => closed)) {
    refuse('nothing-left', `There is nothing left to pick. ${next.at(-1)?.closed}`, ['option']);
  }
}

function movesFor(game: Game, { option: kind, playbook = '' }: Details) {
  const character = game.character();
  if (kind !== 'playbook-move' && kind !== 'cross-train') return [];
  const found = findPlaybook(playbooksOf(game.rules), kind === 'cross-train' ? playbook : character.playbook);
  return (found?.moves ?? []).map((move) =>
    option(
      move.name,
      move.name,
      whyNot(() => learnable(character, move)),
    ),
  );
}

function itemsFor(game: Game, { option: kind, improvement = 'bond', item }: Details) {
  if (kind !== 'bonded-alien' || improvement === 'bond' || item !== undefined) return [];
  return game.character().aliens.map(({ name }) =>
    option(
      name,
      name,
      whyNot(() => check(game, { option: kind, improvement, item: name })),
    ),
  );
}

export const advancementQueries = {
  'to-learn': operation({
    text: 'the {group} that you lack',
    params: { group: text },
    run: (game, { group }) =>
      idsInGroup(game.rules, group).map((id) => {
        const name = game.rules.abilities[id]?.name ?? id;
        return option(
          id,
          name,
          game.character().abilities.includes(id) && `${game.character().name} already has ${name}.`,
        );
      }),
  }),
  'playbooks-for': operation({
    text: 'the playbooks',
    params: { option: choice },
    run(game, { option: kind }) {
      const listed = playbooksOf(game.rules).map(({ name, id = name }) =>
        option(
          id,
          name,
          whyNot(() => check(game, { option: kind, playbook: id, successor: true })),
        ),
      );
      return listed.length ? [...listed, option('other', 'Another playbook')] : [];
    },
  }),
  'moves-for': operation({
    text: "the playbook's moves",
    params: { option: choice, playbook: optionalText },
    run: movesFor,
  }),
  'starting-moves': operation({
    text: "your playbook's moves",
    run: (game) => movesFor(game, { option: 'playbook-move' }),
  }),
  'items-for': operation({
    text: 'your bonded items',
    params: { improvement: text },
    run: (game, { improvement }) => itemsFor(game, { option: 'bonded-alien', improvement }),
  }),
};
