import { conformRecord } from '../../../core/conform.js';
import type { RecordOf, Shapes } from '../../../core/fields.js';

export const maybeFlag = { type: 'flag', optional: true } as const;
export const neededCount = { type: 'number', min: 0, required: true } as const;

/** A reducer's object argument, with its defaults filled in. A misspelt key or a wrong type is refused. */
export function checked<const S extends Shapes>(shapes: S, given: unknown, name: string): RecordOf<S> {
  return conformRecord(shapes, given, [name]) as RecordOf<S>;
}
