import { addEntity, createSession, playAs } from 'starmoves';
import { extend } from 'starmoves/homebrew';
import { impulseDrive, sampleGame } from 'starmoves/impulse-drive';
import { faultsOf, seatOf, unwrap } from './support.js';

export const [vesna, oru, bram] = ['vesna', 'oru', 'bram'].map((id) => seatOf(id));
export const newcomer = { id: 'new' };
/** One player with two characters. */
export const pair = { id: 'pair', characters: ['vesna', 'oru'] };

/** Impulse Drive's sample crew and an enemy ship, `raider`, under a pack called `house`. Its `moves` are given by id. */
export function tableWith({ moves = {}, ...pack } = {}, options = {}) {
  const named = Object.entries(moves).map(([id, move]) => ({ id, name: id, trigger: 'When you like', ...move }));
  const rules = unwrap(extend(impulseDrive, { id: 'house', game: 'impulse-drive', moves: named, ...pack }));
  const state = addEntity(rules, sampleGame(), 'ship', 'raider', { name: 'Raider', enemy: true });
  return createSession(rules, state, { seed: 1, ...options });
}

/** `ok`, or why the seat's input is refused, as `code at path`. */
export function verdict(session, seat, input) {
  const result = playAs(session, seat, input);
  return result.ok ? 'ok' : faultsOf(result).join(', ');
}

export const hide = (show, level = 'nothing') => ({ show, level });
export const number = (label, more = {}) => ({ type: 'number', label, min: 0, max: 9, ...more });
/** A step that asks the actor, or `who`, to pick `left` or `right`. */
export const whichWay = (more = {}) => ({ choose: 1, text: 'Which way?', options: ['left', 'right'], ...more });
