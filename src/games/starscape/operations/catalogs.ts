import { byId } from '../../../core/json.js';
import { inWords } from '../../../core/text.js';
import type { AnyRules, Catalog } from '../../../engine/rules.js';
import { CONDITIONS } from '../conditions.js';
import { SYSTEMS } from '../ship.js';
import { MAX_TRUST, TRUST_LEVELS } from '../trust.js';

/** What the draft leaves unsaid, so a pack may change it. Moves read these from the rules in play, never from here. */
export const catalogs: Readonly<Record<keyof Entries, Catalog>> = {
  conditions: {
    label: 'Conditions',
    fields: { ability: { type: 'text', label: 'Ability held while it is marked', from: 'abilities', optional: true } },
    entries: byId(CONDITIONS.map((id) => ({ id, name: inWords(id) }))),
  },
  systems: {
    label: 'Ship systems',
    fields: { boxes: { type: 'number', label: 'Damage boxes', min: 1, max: 20, default: 2 } },
    entries: byId(Object.entries(SYSTEMS).map(([id, system]) => ({ id, name: inWords(id), ...system }))),
  },
  levels: {
    label: 'Trust levels',
    fields: { trust: { type: 'number', label: 'From this much Trust', min: 0, max: MAX_TRUST } },
    entries: byId(TRUST_LEVELS.map((level) => ({ id: level.name.toLowerCase(), ...level }))),
  },
};

interface Entries {
  readonly conditions: { readonly ability?: string };
  readonly systems: { readonly boxes: number };
  readonly levels: { readonly trust: number };
}

type EntriesOf<Name extends keyof Entries> = Readonly<Record<string, Entries[Name] & { id: string; name: string }>>;

export function entriesOf<Name extends keyof Entries>(rules: AnyRules, name: Name): EntriesOf<Name> {
  return rules.catalogs[name]?.entries as unknown as EntriesOf<Name>;
}
