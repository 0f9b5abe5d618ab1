import type { Catalog } from '../../../engine/rules.js';
import { CONDITIONS } from '../reducers/conditions.js';
import { SYSTEMS } from '../reducers/ship.js';
import { LEVELS, MAX_TRUST } from '../reducers/trust.js';

/** What the draft leaves unsaid, so a pack may change it. Moves read these from the rules in play, never from here. */
export const catalogs: Readonly<Record<string, Catalog>> = {
  conditions: {
    label: 'Conditions',
    fields: { ability: { type: 'text', label: 'Ability held while it is marked', from: 'abilities', optional: true } },
    entries: CONDITIONS.entries,
  },
  systems: {
    label: 'Ship systems',
    fields: { boxes: { type: 'number', label: 'Damage boxes', min: 1, max: 20, default: 2 } },
    entries: SYSTEMS.entries,
  },
  levels: {
    label: 'Trust levels',
    fields: { trust: { type: 'number', label: 'From this much Trust', min: 0, max: MAX_TRUST } },
    entries: LEVELS.entries,
  },
};
