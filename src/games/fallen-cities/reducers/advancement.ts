import { oneOf } from '../../../core/checks.js';
import { type Content, PRINTED, settingOf } from '../../../core/content.js';
import { refuse } from '../../../core/errors.js';
import { inWords, signed } from '../../../core/text.js';
import type { Character } from '../state.js';
import { bondAlien, type Improvement, improveAlien } from './aliens.js';
import { TRAITS, type Trait } from './experience.js';
import { GROUPS, idsInGroup } from './groups.js';
import { named } from './names.js';
import { crossTrain, learnMove, playbooksOf, retrain } from './playbooks.js';
import { settings } from './settings.js';
import { goUnderTheKnife, type Surgery } from './surgery.js';
import { TAGS } from './tags.js';

/** The 16 advanced options, in printed order. */
export const OPTIONS = [
  ...TRAITS,
  'second-character',
  'cross-train',
  'retrain',
  'exit',
  'bonded-alien',
  'tag',
  'contact',
  'hope',
  'advanced-move',
  'under-the-knife',
] as const;

export const ADVANCED_MOVES = ['form-a-squad', 'create-an-opportunity', 'headshot'] as const;

const REPEATABLE: readonly string[] = ['cross-train', 'bonded-alien', 'tag', 'hope', 'advanced-move'];

/** What an advancement is spent on: a playbook move or an advanced option, with whatever that must name. */
export type Advancement =
  | { readonly option: Trait | 'second-character' | 'exit' | 'hope' }
  | { readonly option: 'playbook-move'; readonly name: string; readonly requires?: readonly string[] }
  | {
      readonly option: 'cross-train';
      readonly playbook: string;
      readonly name: string;
      readonly requires?: readonly string[];
    }
  | { readonly option: 'retrain'; readonly playbook: string }
  | {
      readonly option: 'bonded-alien';
      readonly item: string;
      readonly improvement?: Improvement;
      readonly name?: string;
    }
  | { readonly option: 'tag'; readonly tag: string; readonly mate?: string; readonly name?: string }
  | { readonly option: 'contact'; readonly name: string }
  | { readonly option: 'advanced-move'; readonly advancedMove: string }
  | { readonly option: 'under-the-knife'; readonly surgery: Surgery; readonly name: string };

/** Spends a banked advancement on an option that is open, and crosses that off unless it is repeatable. */
export function spendAdvancement(character: Character, option: Advancement['option'], rules: Content): Character {
  const { name, advancements, playbookMoves, crossedOff, retired } = character;
  oneOf(option, ['playbook-move', ...OPTIONS], 'option', ['option']);
  if (retired) refuse('retired', `${name} has made their exit.`);
  if (advancements < 1) {
    refuse(
      'no-advancement',
      `${name} has no advancement to spend. Each takes ${settingOf(rules, settings, 'xpPerAdvancement')} XP.`,
    );
  }
  const spent = { ...character, advancements: advancements - 1 };
  if (option === 'playbook-move') return spent;
  const gate = settingOf(rules, settings, 'movesForAdvanced');
  if (playbookMoves.length < gate) {
    refuse('too-few-moves', `Advanced options need ${gate} playbook moves, and ${name} has ${playbookMoves.length}.`, [
      'option',
    ]);
  }
  if (crossedOff.includes(option))
    refuse('once-only', `${name} has taken this option, and it is once only.`, ['option']);
  return REPEATABLE.includes(option) ? spent : { ...spent, crossedOff: [...crossedOff, option] };
}

/**
 * Spends a banked advancement, and writes what it buys on the sheet. An illegal one is refused with the reason.
 * Hope and new characters are not on this sheet: add those with `gainHope` and `addEntity`.
 *
 * @example
 * ```ts
 * import { sampleGame, takeAdvancement } from 'starmoves/fallen-cities';
 *
 * const { okoro } = sampleGame().characters;
 * if (okoro) takeAdvancement({ ...okoro, advancements: 1 }, { option: 'tag', tag: 'defender' });
 * ```
 */
export function takeAdvancement(character: Character, taken: Advancement, rules: Content = PRINTED): Character {
  const playbooks = playbooksOf(rules);
  const spent = spendAdvancement(character, taken.option, rules);
  switch (taken.option) {
    case 'playbook-move':
      return learnMove(spent, taken, playbooks);
    case 'cross-train':
      return crossTrain(spent, taken.playbook, taken, playbooks);
    case 'retrain':
      return retrain(spent, taken.playbook, playbooks);
    case 'exit':
      return { ...spent, retired: true };
    case 'bonded-alien':
      return taken.improvement
        ? improveAlien(spent, taken.item, taken.improvement, taken.name)
        : bondAlien(spent, taken.item);
    case 'tag':
      return {
        ...gainAbility(spent, taken.tag, idsInGroup(rules, GROUPS.tags, TAGS), 'tag'),
        ...(taken.tag === 'rapport' && { rapport: named(taken.mate, 'mate') }),
        ...(taken.tag === 'expert' && { expertise: named(taken.name, 'name') }),
      };
    case 'contact':
      return { ...spent, contacts: [...spent.contacts, named(taken.name, 'name')] };
    case 'advanced-move':
      return gainAbility(spent, taken.advancedMove, idsInGroup(rules, GROUPS.advancedMoves, ADVANCED_MOVES), 'move');
    case 'under-the-knife':
      return goUnderTheKnife(spent, taken.surgery, taken.name);
    case 'second-character':
    case 'hope':
      return spent;
    default:
      return improveTrait(spent, taken.option, settingOf(rules, settings, 'traitMax'));
  }
}

function improveTrait(character: Character, trait: Trait, max: number): Character {
  if (character[trait] >= max)
    refuse('trait-at-max', `${inWords(trait)} cannot be improved past ${signed(max)}.`, ['option']);
  return { ...character, [trait]: character[trait] + 1 };
}

function gainAbility(character: Character, id: string, offered: readonly string[], noun: string): Character {
  const { name, abilities } = character;
  named(id, noun);
  if (abilities.includes(oneOf(id, offered, noun))) refuse('already-held', `${name} already has that ${noun}.`);
  return { ...character, abilities: [...abilities, id] };
}
