import { type Context, operationsOn } from '../../../engine/context.js';
import type { AnyRules } from '../../../engine/rules.js';
import type { Option } from '../../../engine/turn.js';
import { type Playbook, playbookAbilities } from '../playbooks.js';
import { type Settings, settings } from '../settings.js';
import type { Character, FallenCitiesSheets } from '../state.js';

export type Game = Context<FallenCitiesSheets>;

export const operation = operationsOn<FallenCitiesSheets>();

export const amount = { type: 'number', min: 0 } as const;
export const text = { type: 'text' } as const;
export const optionalText = { type: 'text', optional: true } as const;

export function settingsOf(game: Game): Settings {
  const values: Record<string, unknown> = {};
  for (const name in settings) values[name] = game.rules.settings[name]?.default;
  return values as Settings;
}

export function playbooksOf(rules: AnyRules): Playbook[] {
  return Object.values(rules.catalogs.playbooks?.entries ?? {}) as unknown as Playbook[];
}

/** The subject as a reducer should see them: with the tags that their playbook moves give among their `abilities`. */
export function withTags(game: Game): Character {
  const character = game.character();
  const given = playbookAbilities(character, playbooksOf(game.rules));
  return { ...character, abilities: [...character.abilities, ...given] };
}

/** Applies a reducer that a tag bears on to the subject. */
export function applyWithTags(game: Game, reducer: (character: Character) => Character): void {
  game.setCharacter({ ...reducer(withTags(game)), abilities: game.character().abilities });
}

/** The ids of the abilities in a group, with whatever packs have added to it. */
export function idsInGroup({ rules }: Game, group: string): string[] {
  return Object.values(rules.abilities).flatMap((ability) => (ability.group === group ? ability.id : []));
}

export function option(id: string, label: string, closed?: string | false): Option {
  return closed ? { id, label, closed } : { id, label };
}
