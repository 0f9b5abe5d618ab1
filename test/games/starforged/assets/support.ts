import { answer, start } from 'starmoves';
import { starforged } from 'starmoves/starforged';
import { expect, test } from 'vitest';
import { stateOf, track } from '../support.js';

/** Kira holds this ability, and so the first of its card too. */
export const holding = (id, fields = {}, crew?) => ({
  kira: { abilities: [...new Set([id.replace(/-\d$/, ''), id])], ...fields },
  ...(crew && { crew }),
});

/** Kira holds this ability, and brings it to the roll. */
export const bring = (id, fields = {}) => ({ ...holding(id, fields), use: [id] });

/** Kira is in a fight for a formidable objective. */
export const fight = (position, example, ticks = 0) => ({
  ...example,
  kira: { ...example.kira, position },
  crew: { objectives: [track('raiders', 'formidable', ticks)] },
});

/** Kira holds this ability, in a fight for a formidable objective, so that each mark is 4 ticks. */
export const fighting = (ability, position = 'in-control', fields = {}, ticks = 0) =>
  holding(ability, { position, ...fields }, { objectives: [track('foe', 'formidable', ticks)] });

/** A move made with this stat, and these offers. */
export const using = (use, move, stat?) => ({ move, use: [use].flat(), ...(stat && { args: { stat } }) });

/** Swearing a dangerous vow, so that each mark is 8 ticks. */
export const swearing = (use) => ({ move: 'swear-an-iron-vow', use: [use], args: { name: 'Job', rank: 'dangerous' } });

export const objectiveAt = (ticks) => ({ objectives: [{ ticks }] });

/** A test for each example, that its dice fall and this reaction is not open. */
export function unoffered(reaction, table) {
  for (const [name, { move, args, use = [], dice, ...sheets }] of Object.entries<Record<string, never>>(table)) {
    test(`${reaction}, ${name}`, () => {
      const before = start(starforged, stateOf(sheets), { move, actor: 'kira', args, use });
      expect(before.prompt?.kind).toBe('dice');
      const after = answer(starforged, before.state, before.pending, { dice });
      expect(after.status).not.toBe('rejected');
      expect(after.prompt?.options?.map(({ id }) => id) ?? []).not.toContain(reaction);
    });
  }
}
