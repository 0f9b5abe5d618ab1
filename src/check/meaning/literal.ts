import { quote } from '../../core/errors.js';
import { isList, isRecord, own, type Value } from '../../core/json.js';
import { check } from '../shape/check.js';
import { asNumber } from '../shape/parts.js';
import { valueSchema } from '../shape/value.js';
import { fold, hint } from '../suggest.js';
import {
  each,
  fail,
  forgotDollar,
  namesOf,
  type Place,
  pairs,
  type Reader,
  reference,
  spell,
  type Want,
} from './place.js';

/** The engine's shapes do not say that these members hold ids, since a stored modifier may outlive what it names. */
const SORT_BY_KEY: Readonly<Record<string, string>> = {
  moves: 'moves and tags',
  stats: 'stats',
  stat: 'stats',
  muted: 'reactions',
};

/** What a named member should be. */
export function wantAt(key: string, want: Want): Want {
  if (want.type === 'list') return { ...want, of: wantAt(key, want.of) };
  const from = own(SORT_BY_KEY, key);
  return from && want.type === 'text' && !want.from && !want.options
    ? { ...want, from, lenient: key === 'muted' }
    : want;
}

/** Reads a value that stands for itself. `inner` reads the members of a list or record. */
export function literal(want: Want, inner: (want: Want) => Reader = literal): Reader {
  return (value, at) => {
    if (want.type === 'list' && isList(value)) return each(inner(want.of))(value, at);
    if (want.type === 'record' && isRecord(value)) {
      return pairs((key, member, there) => {
        const shape = want.fields ? own(want.fields, key) : want.of;
        const entry = want.fields ? undefined : namesOf(at, '*').get(key);
        return [entry ? spell(entry, at) : key, shape ? inner(wantAt(key, shape))(member, there) : member];
      })(value, at);
    }
    if (want.type === 'text' && want.from === 'stats' && typeof asNumber(value) === 'number') return asNumber(value);
    if (want.type === 'text' && typeof value === 'string') return name(want, value, at);
    if (want.lenient) return want.type === 'number' ? asNumber(value) : value;
    const { output, issues } = check(valueSchema(want, 'written'), value, at.path);
    const advice = (typeof value === 'string' && forgotDollar(value, at)) || '';
    for (const { code, message } of issues) fail(at, code, `${message} ${advice}`);
    return issues.length ? value : (output as Value);
  };
}

function name(want: Want & { type: 'text' }, text: string, at: Place): Value {
  if (text === want.default) return text;
  if (want.from) {
    if (!want.lenient) return reference(want.from)(text, at);
    const names = namesOf(at, want.from);
    const entry = want.from === '*' ? names.get(text) : names.find(text);
    return entry ? spell(entry, at) : text;
  }
  if (!want.options || want.options.includes(text)) return text;
  const [only, another] = want.options.filter((option) => fold(option) === fold(text));
  if (only !== undefined && another === undefined) return only;
  fail(
    at,
    'unknown-option',
    `${quote(text)} is not one of the options. ${forgotDollar(text, at) ?? hint(text, want.options)}`,
  );
  return text;
}
