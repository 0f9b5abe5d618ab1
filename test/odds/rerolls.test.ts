import { newGame } from 'starmoves';
import { moveOdds } from 'starmoves/odds';
import { starforged } from 'starmoves/starforged';
import { expect, test } from 'vitest';

const faces = (sides) => Array.from({ length: sides }, (_, index) => index + 1);
const throwsOf = ([first, ...rest]) =>
  first ? first.flatMap((face) => throwsOf(rest).map((others) => [face, ...others])) : [[]];
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test('with any dice to reroll, the best reaction beats as many challenge dice as can be', () => {
  const sides = [6, 10, 10];
  const beaten = ([die, first, second]) => Number(die + 2 > first) + Number(die + 2 > second);
  const best = (dice) =>
    Math.max(
      ...throwsOf(sides.map(() => [false, true])).map((again) =>
        mean(throwsOf(dice.map((face, at) => (again[at] ? faces(sides[at]) : [face]))).map(beaten)),
      ),
    );
  const state = newGame(starforged, { characters: { kira: { heart: 2, momentum: 0, abilities: ['bannersworn'] } } });
  const request = {
    move: 'swear-an-iron-vow',
    actor: 'kira',
    use: ['bannersworn'],
    args: { name: 'Vow', rank: 'epic' },
  };
  const odds = moveOdds(starforged, state, request, { reactions: 'best' });
  const expected = mean(throwsOf(sides.map(faces)).map(best));
  expect(2 * odds['strong-hit'].probability + odds['weak-hit'].probability).toBeCloseTo(expected, 12);
});
