import { attempt, RulesError, refuse, whyNot } from '../../../core/errors.js';
import type { RecordOf } from '../../../core/fields.js';
import type { Step } from '../../../engine/format/steps.js';
import { type Advancement, OPTIONS, takeAdvancement } from '../advancement.js';
import { gainHope } from '../hope.js';
import { GROUPS } from '../moves/parts.js';
import { named } from '../names.js';
import { checkFreePlaybook, findPlaybook, learnable, learnMove, playbookName } from '../playbooks.js';
import type { Character } from '../state.js';
import { type Game, idsInGroup, operation, option, optionalText, playbooksOf, settingsOf, text } from './define.js';
import { leaveSquad } from './squad.js';

const choice = { type: 'text', options: ['playbook-move', ...OPTIONS] } as const;

const params = {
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

type Details = RecordOf<typeof params>;

const HOPE: { readonly [Option in Details['option']]?: number } = { hope: 1, exit: 3 };

const STARTING_MOVE: Step = {
  if: '$starting-moves',
  then: [
    { choose: 1, text: 'Pick a starting move for {actor.name}.', from: '$starting-moves', as: 'starting-move' },
    { if: '$starting-move', then: { 'learn-move': '$starting-move' } },
  ],
};

function bringsNewcomer({ option, successor }: Details): boolean {
  return option === 'second-character' || (option === 'exit' && successor === true);
}

/** The sheet as the advancement would leave it. */
function advanced(game: Game, details: Details): Character {
  const playbooks = playbooksOf(game.rules);
  const taken = {
    ...details,
    improvement: details.improvement === 'bond' ? undefined : details.improvement,
    requires: details.requires?.split(',').flatMap((name) => name.trim() || []),
  };
  const character = takeAdvancement(game.character(), taken as Advancement, {
    ...settingsOf(game),
    playbooks,
    tags: idsInGroup(game, GROUPS.tags),
    advancedMoves: idsInGroup(game, GROUPS.advancedMoves),
  });
  if (bringsNewcomer(details)) {
    const team = Object.values({ ...game.state.characters, [game.subject]: character }).filter((one) => !one.retired);
    checkFreePlaybook(team, named(details.playbook, 'playbook'), playbooks);
    named(details.name, 'name');
  }
  return character;
}

/** Refuses an advancement that is illegal as far as it is known, or that has nothing left to pick from. */
function check(game: Game, details: Details): void {
  const tried = attempt(() => advanced(game, details));
  const [issue] = tried.ok ? [] : tried.issues;
  if (issue?.code !== 'missing-argument') {
    if (issue) throw new RulesError(issue.code, issue.message, issue.path);
    return;
  }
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

function welcome(game: Game, { name = '', playbook = '' }: Details): void {
  const playbooks = playbooksOf(game.rules);
  const listed = findPlaybook(playbooks, playbook)?.moves.length;
  const sheet = { name: name.trim(), playbook: playbookName(playbooks, playbook.trim()) };
  const id = game.add('character', listed ? { ...sheet, playbookMoves: [] } : sheet);
  game.follow({ 'pick-starting-moves': true, on: '$newcomer' }, { newcomer: id });
}

export const advancementOperations = {
  'check-advancement': operation({ text: 'the advancement must be open to you', params, run: check }),
  'take-advancement': operation({
    text: 'spend an advancement on {option}, or keep it if that is not open',
    params,
    run(game, details) {
      // Any text is a valid reply, so a name that will not do leaves the advancement banked.
      const reason = whyNot(() => advanced(game, details));
      if (reason) return game.report('advancement-kept', 'The advancement is kept. {reason}', { reason });
      game.setCharacter(advanced(game, details));
      game.setCrew(gainHope(game.state.crew, HOPE[details.option] ?? 0));
      if (details.option === 'exit') {
        leaveSquad(game, game.subject);
        game.report('exit', '{subject.name} and the GM play out a last scene, and a legend is born.');
      }
      return bringsNewcomer(details) && welcome(game, details);
    },
  }),
  'pick-starting-moves': operation({
    text: 'pick two moves from your playbook',
    run: (game) => game.follow({ each: 2, do: STARTING_MOVE }),
  }),
  'learn-move': operation({
    text: 'learn {name} from your playbook, for free',
    params: { name: text },
    run: (game, move) => game.setCharacter(learnMove(game.character(), move, playbooksOf(game.rules))),
  }),
};

export const advancementQueries = {
  'to-learn': operation({
    text: 'the {group} that you lack',
    params: { group: text },
    run: (game, { group }) =>
      idsInGroup(game, group).map((id) => {
        const name = game.rules.abilities[id]?.name ?? id;
        return option(id, name, game.holds(id) && `${game.character().name} already has ${name}.`);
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
