import type { Move } from '../format/move.js';
import type { Expression } from '../format/expressions.js';
import type { Param } from '../format/questions.js';
import { STATS } from '../games/starforge/state.js';
import type { AssetField } from './assets.js';
import type { MoveData, RollOption } from './schema.js';
import { idGiver, plain } from './words.js';

/** The parts of a move that say what it rolls. */
export type Rolling = Pick<Move, 'params' | 'do' | 'roll' | 'using' | 'tags'>;

/** One thing that a move could add to its action die. */
interface Way {
  readonly id: string;
  readonly label: string;
  readonly value: Expression;
  /** It is offered only while this holds. */
  readonly if?: Expression;
  /** The name of a value that is on no sheet, and that the move must ask for. */
  readonly asks?: string;
}

const ON_SHEET: readonly string[] = [...STATS, 'health', 'spirit', 'supply'];
const MAX_WAYS = 200;

/** An action roll. Where there is a choice of what to add, it is the argument `stat`. */
export function actionRoll({ trigger }: MoveData, fields: readonly AssetField[]): Rolling | undefined {
  const giveId = idGiver();
  const ways = new Map<string, Way>();
  for (const { method, text, roll_options: options } of trigger.conditions) {
    const each = options.map((option) => waysFor(option, fields));
    const found =
      method === 'player_choice' ? each.flat() : method === 'highest' || method === 'lowest' ? best(method, each) : [];
    if (!found.length) return undefined;
    for (const way of found) {
      // Two approaches that roll the same thing are one option.
      const key = JSON.stringify([way.id, way.value]);
      const label = text ? `+${way.label}: ${plain(text)}` : `+${way.label}`;
      const same = ways.get(key);
      ways.set(
        key,
        same
          ? { ...same, label: [same.label, text && plain(text)].filter(Boolean).join('; ') }
          : { ...way, id: giveId(way.id), label },
      );
    }
  }
  return ways.size && ways.size <= MAX_WAYS ? { tags: ['action'], ...rollFor([...ways.values()]) } : undefined;
}

function rollFor(ways: readonly Way[]): Rolling {
  const [first, second] = ways as [Way, Way?];
  const unknown = [...new Set(ways.flatMap(({ asks }) => asks ?? []))].join(' or ');
  const value: Param = { type: 'number', label: `How much ${unknown}?`, max: 10 };
  if (!second) return { ...(first.asks && { params: { value } }), roll: first.value };
  const options = ways.map(({ id, label, if: when }) => ({ id, label, ...(when && { if: when }) }));
  const stat: Param = { type: 'choice', label: 'What do you roll with?', options };
  if (ways.every((way) => way.value === way.id)) return { params: { stat }, roll: '$stat' };
  const asking = ways.filter(({ asks }) => asks).map(({ id }) => id);
  return {
    params: { stat, ...(asking.length && { value: { ...value, if: { includes: [asking, '$stat'] } } }) },
    do: ways.map((way) => ({ if: { is: ['$stat', way.id] }, then: { let: { bonus: way.value } } })),
    roll: '$bonus',
  };
}

function waysFor(option: RollOption, fields: readonly AssetField[]): Way[] {
  const name = option.stat ?? option.condition_meter ?? option.control ?? option.using;
  const label = plain(option.label ?? name);
  if (option.using === 'custom' && typeof option.value === 'number') {
    return [{ id: label, label: `${option.value} (${label})`, value: option.value }];
  }
  const asked: Way = { id: 'other', label: `${label}, which you give`, value: '$value', asks: label };
  if (!option.control) return [ON_SHEET.includes(name) ? { id: name, label, value: name } : asked];
  const meters = fields
    .filter(({ field, control }) => field.type === 'number' && control === name)
    .filter(({ asset }) => !option.assets.length || option.assets.some((pattern) => matches(pattern, asset)))
    .map(({ id, field }) => ({
      id: field.ability,
      label: plain(field.label),
      value: `$actor.${id}`,
      if: { holds: field.ability },
    }));
  const ship = { id: 'ship', label: `${name} of {ship.name}`, value: '$ship.integrity', if: '$ship' };
  return [...meters, ...(name === 'integrity' ? [ship] : []), asked];
}

/** The highest or lowest of some values: one way for each companion or vehicle that could supply one of them. */
function best(method: string, each: readonly Way[][]): Way[] {
  const [varying, another] = each.filter((ways) => ways.length > 1);
  if (another || !each.length) return [];
  return (varying ?? [undefined]).flatMap((pick) => {
    const terms = each.map((ways) => (ways === varying ? pick : ways[0]) as Way);
    const asked = terms.filter(({ asks }) => asks);
    if (asked.length > 1) return [];
    const label = `the ${method} of ${terms.map((term) => term.label).join(' and ')}`;
    return [
      { ...asked[0], ...pick, id: pick?.id ?? method, label, value: { [method]: terms.map(({ value }) => value) } },
    ];
  });
}

/** In a pattern, `*` stands for any one part of an id. */
function matches(pattern: string, id: string): boolean {
  const [wanted, parts] = [pattern.split('/'), id.split('/')];
  return wanted.length === parts.length && wanted.every((part, at) => part === '*' || part === parts[at]);
}
