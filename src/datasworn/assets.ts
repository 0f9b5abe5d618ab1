import { clamp } from '../core/checks.js';
import type { Field } from '../core/fields.js';
import type { Ability } from '../format/ability.js';
import { creditOf, type Item, type Reading, warn } from './reading.js';
import type { AssetData, Control, Source } from './schema.js';
import { plain } from './words.js';

/** A box, meter or blank on an asset's card, as a field of its holder's sheet. */
export interface AssetField {
  readonly id: string;
  readonly field: Field & { readonly ability: string };
  /** Datasworn's id of the asset, and its key for the control, by which a move asks to roll with it. */
  readonly asset: string;
  readonly control: string;
}

export function abilityOf(
  { data, group }: Item<AssetData>,
  id: string,
  grants: readonly string[],
  source: Source,
): Ability {
  const parts = data.abilities.map(
    ({ name, text, enabled }) => `${enabled ? '●' : '○'} ${name ? `${name}: ` : ''}${text}`,
  );
  return {
    id,
    name: data.name,
    text: plain([data.requirement, ...parts].filter(Boolean).join('\n\n')),
    group: data.category ?? group,
    ...(grants.length && { grants }),
    credit: creditOf(data._source ?? source),
  };
}

export function fieldsOf(
  reading: Reading,
  { data, path }: Item<AssetData>,
  ability: string,
  giveId: (id: string) => string,
): AssetField[] {
  const controls = [data, ...data.abilities]
    .flatMap((card) => [...Object.entries(card.options), ...Object.entries(card.controls)])
    .flatMap((entry) => [entry, ...Object.entries(entry[1].controls)]);
  return controls.flatMap(([key, control]) => {
    const field = fieldOf(control, `${data.name}: ${control.label}`);
    if (!field) {
      warn(
        reading,
        'skipped-control',
        path,
        `${data.name}'s ${control.label} is left out: it is a ${control.field_type}.`,
      );
      return [];
    }
    // A field's name must start with a letter.
    const id = giveId(`${/^\d/.test(ability) ? 'asset-' : ''}${ability}-${key}`);
    return [{ id, field: { ...field, group: 'Assets', ability }, asset: data._id, control: key }];
  });
}

function fieldOf(
  { field_type: type, min, max, value, choices }: Omit<Control, 'controls'>,
  label: string,
): Field | undefined {
  if (type === 'text') return { type, label };
  if (type === 'checkbox' || type === 'card_flip') return { type: 'flag', label, default: value === true };
  if (type.startsWith('select_')) return { type: 'text', label, options: Object.keys(choices), default: '' };
  if (!['condition_meter', 'clock', 'counter'].includes(type)) return undefined;
  const start = clamp(Number.isSafeInteger(value) ? (value as number) : 0, min ?? 0, max ?? Infinity);
  return { type: 'number', label, min: min ?? 0, ...(typeof max === 'number' && { max }), default: start };
}
