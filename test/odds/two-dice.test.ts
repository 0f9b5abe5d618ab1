import { edit } from 'starmoves';
import { sampleGame as cityGame, fallenCities } from 'starmoves/fallen-cities';
import { impulseDrive, sampleGame as shipGame } from 'starmoves/impulse-drive';
import { chainOdds, moveOdds } from 'starmoves/odds';
import { sampleGame as crewGame, starscape } from 'starmoves/starscape';
import { describe, expect, test } from 'vitest';
import { bandsOf, fraction, fractions, twoDice } from './closed-forms.js';

const bands = (...args) => bandsOf(moveOdds(...args));

describe('Impulse Drive', () => {
  const advantage = { source: 'Assist', advantage: true };

  test.each([
    ['a plain roll', false, [], [90, 90, 36]],
    ['Advantage', false, [advantage], [42, 97, 77]],
    ['Advantage twice', false, [advantage, advantage], [42, 97, 77]],
    ['Rattled', true, [], [147, 58, 11]],
    ['Rattled with Advantage', true, [advantage], [90, 90, 36]],
  ])('%s at +0, of 216', (_, rattled, modifiers, counts) => {
    const state = edit(impulseDrive, shipGame(), 'vesna', { slick: 0, rattled });
    expect(bands(impulseDrive, state, { move: 'act-quick', actor: 'vesna', modifiers })).toEqual(fractions(...counts));
  });

  test('a jump needs no distance for its bands', () => {
    expect(bands(impulseDrive, shipGame(), { move: 'hyperspace-drive', actor: 'vesna' })).toEqual(
      fractions(...twoDice(-1)),
    );
  });

  test('a jump leaves too little fuel to come back only after burning hard on a 7–9', () => {
    // A Distant trip through subspace takes 4 fuel, or 8 burning hard.
    const jump = (fuel) =>
      chainOdds(
        impulseDrive,
        edit(impulseDrive, shipGame(), 'magpie', { driveType: 'subspace', drive: 1, fuel }),
        { move: 'subspace-drive', actor: 'vesna', args: { distance: 'distant' } },
        {
          policy: { 'subspace-drive/complications': ['burn-hard', 'trouble'] },
          question: ({ ships }) => ships.magpie.fuel,
        },
      ).answers;
    expect(jump(10)[2].fraction).toBe(fraction(twoDice(1)[1], 36));
    expect(jump(7)).toEqual({ 3: { fraction: '1/1', probability: 1 } });
  });
});

describe('Starscape', () => {
  const state = edit(starscape, crewGame(), 'ines', { body: 2, brains: 2, courage: 2, heart: 2, savvy: 2 });

  test('13+ is a band only where the move has it', () => {
    const request = { move: 'prove-your-worth', actor: 'ines' };
    expect(bands(starscape, state, request)).toEqual(fractions(...twoDice(2, true)));
    expect(bands(starscape, state, { move: 'influence', actor: 'ines' })).toEqual(fractions(...twoDice(2)));
  });

  test("the best reactions are the roller's own, so no crewmate Assists", () => {
    expect(bands(starscape, state, { move: 'influence', actor: 'ines' }, { reactions: 'best' })).toEqual(
      fractions(...twoDice(2)),
    );
  });
});

describe('Fallen Cities', () => {
  const roll = (fields, args, options) =>
    bands(
      fallenCities,
      edit(fallenCities, cityGame(), 'mara', { alert: 1, ...fields }),
      { move: 'trait-roll', actor: 'mara', args: { trait: 'alert', ...args } },
      options,
    );

  test('a tag adds to its own move alone', () => {
    expect(roll({ abilities: ['keen'] }, { name: 'Read a Site' })).toEqual(fractions(...twoDice(2)));
    expect(roll({ abilities: ['keen'] }, { name: 'Market' })).toEqual(fractions(...twoDice(1)));
  });

  test('a bonus effect opens the 13+ band', () => {
    expect(roll({}, { bonus: 'A clue' })).toEqual(fractions(...twoDice(1, true)));
  });

  test('two hold, spent one at a time after the dice, are as good as +2', () => {
    expect(roll({ hold: 2 }, { bonus: 'A clue' }, { reactions: 'best' })).toEqual(fractions(...twoDice(3, true)));
  });

  test('a claim before the dice is for the policy to make', () => {
    const expert = { abilities: ['expert'] };
    expect(roll(expert, {}, { reactions: 'best' })).toEqual(fractions(...twoDice(1)));
    expect(roll(expert, {}, { policy: { 'trait-roll/before-dice': 'expert' } })).toEqual(fractions(...twoDice(2)));
  });
});
