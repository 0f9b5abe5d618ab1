import { answer, RulesError, start } from 'starmoves';

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.freeze(value);
    for (const member of Object.values(value)) deepFreeze(member);
  }
  return value;
}

/** `[3, 4]` is dice, `'hurt'` or `['a', 'b']` is picks, `[]` passes, `2` is a number, and an object is a reply as it stands. */
export function replyOf(short) {
  if (typeof short === 'number') return { number: short };
  if (typeof short === 'string') return { pick: [short] };
  if (!Array.isArray(short)) return short;
  return typeof short[0] === 'number' ? { dice: short } : { pick: short };
}

/**
 * Plays a move with scripted replies, on frozen inputs, and returns the last turn, whatever its status.
 * Its `events` and `prompts` are those of the whole script.
 */
export function script(rules, state, request, ...replies) {
  let turn = start(rules, deepFreeze(state), deepFreeze(request));
  const events = [];
  const prompts = [];
  for (let at = 0; ; at++) {
    if (turn.status !== 'rejected') events.push(...turn.events);
    if (turn.status === 'paused') prompts.push(turn.prompt);
    if (at === replies.length) return { ...turn, events, prompts };
    if (turn.status !== 'paused') {
      throw new Error(
        `Reply ${at + 1}, ${JSON.stringify(replies[at])}, was never asked for. ${turn.issue?.message ?? 'The move is done.'}`,
      );
    }
    turn = answer(rules, deepFreeze(turn.state), deepFreeze(turn.pending), deepFreeze(replyOf(replies[at])));
  }
}

function expecting(status) {
  return (rules, state, request, ...replies) => {
    const turn = script(rules, state, request, ...replies);
    if (turn.status !== status) {
      throw new Error(
        `The move should be ${status}, but is ${turn.status}: ${JSON.stringify(turn.issue ?? turn.prompt ?? turn.events)}`,
      );
    }
    return turn;
  };
}

/** A script that must take the move exactly to its end. */
export const finish = expecting('done');

/** A script that must leave the move waiting on a prompt. */
export const pause = expecting('paused');

/** A script whose last call must be rejected. Returns the issue. */
export const rejection = (...args) => expecting('rejected')(...args).issue;

/** The `RulesError` that a direct call must throw. */
export function refusal(act) {
  try {
    act();
  } catch (error) {
    if (error instanceof RulesError) return error;
    throw error;
  }
  throw new Error('The call should have been refused.');
}

export const eventsOf = (turn, type) => turn.events.filter((event) => event.type === type);

/** The first settled roll. */
export const rollOf = (turn) => eventsOf(turn, 'roll')[0];

/** The ids of the moves that were made, knock-on moves included. */
export const movesOf = (turn) => eventsOf(turn, 'move').map(({ move }) => move);

export const openIds = (prompt) => prompt.options.filter(({ closed }) => !closed).map(({ id }) => id);

export const closedIds = (prompt) => prompt.options.filter(({ closed }) => closed).map(({ id }) => id);
