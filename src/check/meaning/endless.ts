import { quote } from '../../core/errors.js';
import { isList, isRecord, listOf, type Value, type Values } from '../../core/json.js';
import { fail, into, namesOf, type Place } from './place.js';

/** Reports each ring of the pack's moves that lead into one another with nothing that could end it. */
export function checkEndless(moves: Value | undefined, at: Place): void {
  const idOf = (name: Value | undefined) =>
    typeof name === 'string' ? namesOf(at, 'moves').find(name)?.id : undefined;
  const links = new Map<string | undefined, { next: string | undefined; name: Value; at: Place }>();
  for (const [index, move] of (isList(moves) ? (moves as Value[]) : []).entries()) {
    // A move that can be closed, or that asks or decides anything first, may have a way out.
    if (!isRecord(move) || move.needs || move.once || move.learned || move.params) continue;
    const steps = listOf(move.do) as Value[];
    const first = steps.findIndex((step) => isRecord(step) && !isPlain(step, at));
    const step = steps[first];
    if (!isRecord(step) || step.on !== undefined || !idOf(step.move)) continue;
    const place = into(at, index, 'do', ...(isList(move.do) ? [first] : []), 'move');
    links.set(idOf(move.id), { next: idOf(step.move), name: step.move as Value, at: place });
  }
  for (const start of links.keys()) {
    const trail = new Set<string | undefined>();
    let id = start;
    for (; links.has(id) && !trail.has(id); id = links.get(id)?.next) trail.add(id);
    const link = links.get(id);
    if (link)
      fail(
        link.at,
        'endless-move',
        `${quote(link.name)} always leads back here, so the move would never end. Put this step under an "if" or an outcome.`,
      );
    for (const seen of trail) links.delete(seen);
  }
}

function isPlain(step: Values, at: Place): boolean {
  return Object.keys(step).some((key) => key === 'note' || Object.hasOwn(at.rules.operations, key));
}
