import type { RollSoFar } from 'starmoves';
import { inWords, signed } from '../words.js';
import { useScreen } from './screen.js';

/** Which cells of a three-by-three grid hold a spot, for each face of a d6. */
const SPOTS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One die. Without a face, it has yet to fall. */
export function Die({ sides, face, dropped }: { sides: number; face?: number; dropped?: boolean }) {
  const spots = sides === 6 && face !== undefined ? SPOTS[face] : undefined;
  return (
    <span
      class={`die ${face === undefined ? 'unrolled' : dropped ? 'dropped' : ''}`}
      role="img"
      aria-label={`d${sides}${face === undefined ? '' : ` showing ${face}`}${dropped ? ', not counted' : ''}`}
      data-sides={sides}
    >
      {spots?.map((cell) => (
        <i key={cell} style={{ gridArea: `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}` }} />
      )) ?? <span>{face ?? `d${sides}`}</span>}
    </span>
  );
}

/** A roll's dice, before they fall or after, and how it stands. */
export function Dice({ roll }: { roll: RollSoFar }) {
  const { say } = useScreen();
  const { dice, kept, total, outcome } = roll;
  // A roll that was settled with no dice has none to draw.
  const sides = dice?.length === 0 ? [] : roll.sides;
  const own = sides.length - (roll.challenge?.length ?? 0);
  const all = sides.map((size, at) => (
    <Die key={at} sides={size} face={dice?.[at]} dropped={at < own && kept?.includes(at) === false} />
  ));
  return (
    <div class="dice" key={String(dice)} data-outcome={outcome}>
      {all.slice(0, own)}
      {total !== undefined && all.length > 0 && (
        <span class="total">
          <span class="unseen">Total </span>
          {total}
        </span>
      )}
      {own < all.length && <span class="versus">vs</span>}
      {all.slice(own)}
      {outcome && <strong class="outcome">{say(inWords(outcome))}</strong>}
    </div>
  );
}

/** What bears on an open roll, each with its source. */
export function Modifiers({ roll }: { roll: RollSoFar }) {
  const { rules, say } = useScreen();
  const labelOf = (key: string) => Object.values(rules.fields).find((fields) => fields[key]?.label)?.[key]?.label;
  const remarks = [
    !roll.dice && roll.keep !== 'all' && `The ${roll.keep} dice count.`,
    roll.match && 'The challenge dice match.',
    roll.cancelled && 'The action die is cancelled.',
    roll.capped && 'A score stops at 10.',
  ];
  return (
    <ul class="modifiers">
      {roll.modifiers.map(({ add, advantage, disadvantage, source, phrase }, index) => {
        const effects = [add !== undefined && signed(add), advantage && 'Advantage', disadvantage && 'Disadvantage'];
        return (
          <li key={index}>
            <b>{effects.flatMap((effect) => (effect ? say(effect) : [])).join(', ')}</b>{' '}
            {say(phrase ?? labelOf(source) ?? source)}
          </li>
        );
      })}
      {remarks.map((remark) => remark && <li key={remark}>{say(remark)}</li>)}
    </ul>
  );
}
