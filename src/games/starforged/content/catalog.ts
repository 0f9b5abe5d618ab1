import type { RecordOf, Shapes } from '../../../core/fields.js';

export const CATEGORIES = ['path', 'companion', 'deed', 'command-vehicle', 'support-vehicle', 'module'] as const;

const number = { type: 'number', min: 1 } as const;
const field = { type: 'text', label: 'Field', required: true } as const;

/** What the `assets` catalogue says of a card. Its abilities are `<id>`, `<id>-2` and `<id>-3`. */
export const assetShapes = {
  category: { type: 'text', label: 'Category', options: CATEGORIES },
  requirement: { type: 'text', label: 'Requirement', optional: true },
  needs: {
    type: 'list',
    label: 'It can be bought once any of these fields is marked, or is this high',
    of: { type: 'record', fields: { field, min: { ...number, default: 1 } } },
    optional: true,
    internal: true,
  },
  once: { type: 'flag', label: 'It cannot be taken a second time', optional: true },
  earned: { type: 'list', label: 'Abilities that cannot be bought, by position', of: number, optional: true },
  integrity: { ...number, label: 'Integrity of a vehicle', max: 10, optional: true },
  mends: {
    type: 'text',
    label: 'The move that mends a companion',
    options: ['heal', 'repair', 'none'],
    optional: true,
  },
  repairs: {
    type: 'list',
    label: 'Flags that repair points clear',
    of: { type: 'record', fields: { field, points: number } },
    optional: true,
    internal: true,
  },
} as const satisfies Shapes;

/** An entry of the `assets` catalogue. */
export type Asset = RecordOf<typeof assetShapes> & { readonly id: string; readonly name: string };
