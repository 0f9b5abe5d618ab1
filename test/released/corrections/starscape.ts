import type { Correction } from '../corrections.js';
import { amend } from './amend.js';

/** Where the team was emptied, each of its members is left at 0. */
function keeping(members: string[], ...names: string[]) {
  const team = Object.fromEntries(members.map((id) => [id, 0]));
  const kept = (turn) => ({ ...turn, changes: { ...turn.changes, crew: { ...turn.changes.crew, team } } });
  return amend('starscape', names, (turns) => turns.map((turn) => (turn.changes?.crew?.team ? kept(turn) : turn)));
}

export const corrections: readonly Correction[] = [
  {
    changelog: "a plan that ends leaves its keys in the crew's `team`, at 0",
    now: {
      ...keeping(['a', 'b', 'c'], 'starscape end-teamwork 1', 'starscape end-teamwork 3'),
      ...keeping(['ines', 'bram', 'suri'], 'starscape end-teamwork 2', 'starscape end-teamwork 2 paused at 0'),
      ...keeping(['a', 'b', 'c', 'd'], 'starscape end-teamwork 4', 'starscape end-teamwork 5'),
    },
  },
];
