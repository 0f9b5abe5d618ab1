import { own } from '../core/json.js';
import type { AnyRules } from '../engine/rules.js';
import type { Words } from '../format/words.js';
import { words as fallenCities } from '../games/fallen-cities/content/words.js';
import { words as impulseDrive } from '../games/impulse-drive/content/words.js';
import { words as starforge } from '../games/starforge/content/words.js';
import { words as starforged } from '../games/starforged/content/words.js';
import { words as starscape } from '../games/starscape/content/words.js';

const WORDS: Readonly<Record<string, Words>> = {
  'fallen-cities': fallenCities,
  'impulse-drive': impulseDrive,
  starforge,
  starforged,
  starscape,
};

/** The words of the game that these rules play. Other games have none, and get generic sentences. */
export function wordsOf(rules: Pick<AnyRules, 'id'>): Words {
  return own(WORDS, rules.id) ?? {};
}
