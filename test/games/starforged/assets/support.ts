import { answer, start } from 'starmoves';
import { starforged } from 'starmoves/starforged';
import { expect, test } from 'vitest';
import { stateOf, track } from '../support.js';

/** Kira holds this ability, and so the first of its card too. */
export const holding = (id, fields = {}) => ({
  kira: { abilities: [...new Set([id.replace(/-\d$/, ''), id])], ...fields },
});

/** Kira holds this ability, and brings it to the roll. */
export const bring = (id, fields = {}) => ({ ...holding(id, fields), use: [id] });

/** Kira is in a fight for a formidable objective. */
export const fight = (position, example, ticks = 0) => ({
  ...example,
  kira: { ...example.kira, position },
  crew: { objectives: [track('raiders', 'formidable', ticks)] },
});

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
