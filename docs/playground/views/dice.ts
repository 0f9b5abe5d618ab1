import type { RollSoFar } from 'starmoves';
import { type Child, h, type View } from '../dom.js';
import { effectOf, inWords } from '../words.js';

/** Which cells of a three-by-three grid hold a spot, for each face of a d6. */
const SPOTS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One die. Without a face, it has yet to fall. */
export function die(sides: number, face?: number, dropped = false): View {
  const spots = sides === 6 && face !== undefined ? SPOTS[face] : undefined;
  return h(
    'span.die',
    {
      role: 'img',
      'aria-label': `d${sides}${face === undefined ? '' : ` showing ${face}`}${dropped ? ', not counted' : ''}`,
      'data-sides': sides,
      class: face === undefined ? 'unrolled' : dropped && 'dropped',
    },
    spots?.map((cell) => h('i', { style: `grid-area: ${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}` })) ??
      h('span', {}, String(face ?? `d${sides}`)),
  );
}

/** A roll, before the dice fall or after: the dice, each modifier with its source, and how it stands. */
export function rollView(roll: RollSoFar): View {
  const { dice, kept, sides, total, outcome } = roll;
  const own = sides.length - (roll.challenge?.length ?? 0);
  const all = sides.map((size, index) => die(size, dice?.[index], index < own && kept?.includes(index) === false));
  const remarks = [
    !dice && roll.keep !== 'all' && `The ${roll.keep} dice count`,
    roll.match && 'A match',
    roll.cancelled && 'The action die is cancelled',
    roll.capped && 'The score is capped',
  ];
  return h(
    'div.roll',
    { 'data-outcome': outcome },
    h(
      'div.dice',
      { key: String(dice) },
      all.slice(0, own),
      total !== undefined && h('span.total', {}, h('small', {}, 'Total '), String(total)),
      own < all.length && [h('span.versus', {}, 'vs'), all.slice(own)],
      outcome && h('strong.outcome', {}, inWords(outcome)),
    ),
    h(
      'ul.modifiers',
      {},
      roll.modifiers.map((modifier) => h('li', {}, h('b', {}, effectOf(modifier)), ` ${modifier.source}`)),
      remarks.map((remark): Child => remark && h('li.remark', {}, remark)),
    ),
  );
}
