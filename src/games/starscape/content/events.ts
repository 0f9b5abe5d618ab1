import type { EventTypes } from '../../../format/game.js';

const id = { type: 'text' } as const;
const number = { type: 'number' } as const;

const stake = { details: { character: id, amount: number, trust: number }, tells: ['trust', 'wagered'] } as const;

/** What Starscape reports. Each type has `starscape:` in front. */
export const events = {
  wagered: { text: 'Trust has been put at stake.', ...stake },
  'wager-returned': { text: 'A wager has come back.', ...stake },
  'wager-lost': { text: 'A wager has been lost.', ...stake },
  'trust-burned': { text: 'Trust has been spent for good.', ...stake },
  'caught-up': {
    text: "An Assist has been rolled, and the helper shares in the roller's result.",
    details: { helper: id, roller: id, move: id, helped: { type: 'flag' } },
  },
  'plan-begun': {
    text: 'A team has agreed on a plan.',
    details: { team: { type: 'list', of: id } },
    tells: ['team', 'members'],
  },
  pooled: {
    text: 'A member has put Trust in the pool.',
    details: { character: id, amount: number, pool: number },
    tells: ['trust', 'team', 'pool'],
  },
  'pool-spent': {
    text: 'A point of pooled Trust has been spent.',
    details: { character: id, left: number },
    tells: ['pool', 'leftover'],
  },
  detail: { text: 'The pool has added something to the story.' },
  'plan-ended': {
    text: 'The table has called the plan a success or a failure.',
    details: { result: { type: 'text', options: ['success', 'failure'] }, pool: number },
    tells: ['team', 'members', 'pool', 'leftover'],
  },
  inoperable: {
    text: "A system's last damage box has been marked.",
    details: { ship: id, system: id, name: { type: 'text' } },
  },
  'upper-hand': { text: 'An opponent has the upper hand.' },
  loss: { text: 'Force has cost something that matters.' },
  endangered: { text: 'Force has put a crewmate at risk.' },
  'new-threat': { text: 'Force has drawn a fresh threat.' },
} as const satisfies EventTypes;
