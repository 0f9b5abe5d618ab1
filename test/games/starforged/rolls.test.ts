import fc from 'fast-check';
import { answer, start } from 'starmoves';
import { moveOdds } from 'starmoves/odds';
import { starforged } from 'starmoves/starforged';
import { describe, expect, test } from 'vitest';
import { everyRoll } from '../../support/faces.js';
import { FULL_HAND, table } from './hands.js';
import { stateOf, track } from './support.js';

const BANDS = ['miss', 'weak-hit', 'strong-hit'];

/** The rulebook's order: the dice and adds, then the burn, then a shift. */
function byTheBook({ die, challenge, stat, momentum, preset = false, burn = false, shift = false }) {
  const beaten = (score) => challenge.filter((face) => score > face).length;
  const score = Math.min(10, (preset ? 4 : die === -momentum ? 0 : die) + stat);
  const shifted = (band) => (shift ? Math.max(1, band) : band);
  const canBurn = momentum > 0 && shifted(beaten(momentum)) > shifted(beaten(score));
  const total = burn && canBurn ? momentum : score;
  return { total, outcome: BANDS[shifted(beaten(total))], match: challenge[0] === challenge[1] };
}

const fighter = (fields) =>
  stateOf({
    kira: { position: 'bad-spot', abilities: ['armored', 'brawler', 'brawler-2'], ...fields },
    crew: { objectives: [track('pirates')] },
  });

/** Armored fixes the action die at 4. Brawler's defence costs 2 momentum, and makes a miss a weak hit. */
const clash = (preset, shift) =>
  ({
    move: 'clash',
    actor: 'kira',
    args: { stat: 'iron' },
    use: [...(preset ? ['armored'] : []), ...(shift ? ['brawler-2#2'] : [])],
  }) as const;

test('the outcome is the band of the final score, under any burn, preset and shift', () => {
  const between = (min, max) => fc.integer({ min, max });
  const cases = fc.record({
    die: between(1, 6),
    challenge: fc.tuple(between(1, 10), between(1, 10)),
    stat: between(0, 5),
    momentum: between(-6, 8),
    preset: fc.boolean(),
    burn: fc.boolean(),
    shift: fc.boolean(),
  });
  const holds = fc.property(cases, (given) => {
    const { die, challenge, stat, momentum, preset, burn, shift } = given;
    let turn = start(starforged, fighter({ iron: stat, momentum: momentum + (shift ? 2 : 0) }), clash(preset, shift));
    const reply = (input) => {
      if (turn.status === 'paused') turn = answer(starforged, turn.state, turn.pending, input);
    };
    reply({ dice: preset ? challenge : [die, ...challenge] });
    if (turn.status === 'paused' && turn.prompt.kind === 'reaction') reply({ pick: burn ? ['burn-momentum'] : [] });
    expect(turn.status !== 'rejected' && turn.events.find(({ type }) => type === 'roll')).toMatchObject(
      byTheBook(given),
    );
  });
  fc.assert(holds, { seed: 1, numRuns: 600 });
});

describe('exact odds', () => {
  const expectOdds = (odds, outcomeOf) => {
    const outcomes = everyRoll([6, 10, 10]).map(([die, ...challenge]) => outcomeOf(die, challenge));
    for (const band of BANDS)
      expect(odds[band].probability).toBeCloseTo(outcomes.filter((outcome) => outcome === band).length / 600, 12);
  };

  test.each([
    { momentum: -3 },
    { momentum: -4, preset: true },
    { momentum: 0, shift: true },
    { momentum: 7, burn: true },
    { momentum: 7, burn: true, preset: true, shift: true },
  ])('count every face of a Clash with %o', ({ momentum, preset, shift, burn }) => {
    const state = fighter({ iron: 2, momentum: momentum + (shift ? 2 : 0) });
    const odds = moveOdds(starforged, state, clash(preset, shift), burn ? { reactions: 'best' } : {});
    expectOdds(odds, (die, challenge) => byTheBook({ die, challenge, stat: 2, momentum, preset, shift, burn }).outcome);
  });

  test('count a card that is named, and none that is not', () => {
    const state = stateOf({ kira: { abilities: ['ace'] }, vehicle: {} });
    const request = { move: 'face-danger', actor: 'kira', args: { stat: 'edge' } } as const;
    const at = (stat) => (die, challenge) => byTheBook({ die, challenge, stat, momentum: 2 }).outcome;
    expectOdds(moveOdds(starforged, state, request), at(2));
    expectOdds(moveOdds(starforged, state, { ...request, use: ['ace'] }), at(3));
  });

  test('add up to 1 with every card held', () => {
    const odds = moveOdds(starforged, table(FULL_HAND), { move: 'gather-information', actor: 'kira' });
    expect(BANDS.reduce((sum, band) => sum + odds[band].probability, 0)).toBeCloseTo(1, 12);
  });
});
