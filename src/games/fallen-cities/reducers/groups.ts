import type { Content } from '../../../core/content.js';

/** The groups that Advance and the Rift pick abilities from. A pack's ability joins one by naming it as its `group`. */
export const GROUPS = { tags: 'Tags', advancedMoves: 'Advanced moves', powers: 'Rift powers' } as const;

/** The ids of the abilities in a group, with whatever packs have added to it. Without rules, the `printed` ones. */
export function idsInGroup({ abilities }: Content, group: string, printed: readonly string[] = []): readonly string[] {
  if (!abilities) return printed;
  return Object.values(abilities).flatMap((ability) => (ability.group === group ? ability.id : []));
}
