import fc from 'fast-check';
import { newGame } from 'starmoves';
import { changeHx, fallenCities, gainHope, highlightTraits, hxWith, markXp } from 'starmoves/fallen-cities';
import { describe, expect, test } from 'vitest';
import { eventsOf, openIds, refusal, rollOf } from '../../support/script.js';
import { rulesWith } from './pack.js';
import { anaOf, finish, game, MISS, pause, sheet, traitRoll, WEAK } from './support.js';

const startSession = { move: 'start-session', actor: 'gm' };

const slowLearning = rulesWith({ settings: { xpPerAdvancement: 100 } });
/** Rules written by hand, which no pack check has seen. */
const costing = (xp) => ({ settings: { xpPerAdvancement: { type: 'number', label: 'XP', default: xp } } });

describe('XP', () => {
  test('at XP 4, a 6 on a highlighted trait erases the XP and banks an advancement', () => {
    const turn = finish(game({ xp: 4, highlights: ['mind'] }), traitRoll(), MISS);
    expect(anaOf(turn)).toMatchObject({ xp: 0, advancements: 1 });
    expect(eventsOf(turn, 'gm-move')).toHaveLength(1);
  });

  test('a 7, or a miss on another trait, gives nothing', () => {
    const state = game({ xp: 4, highlights: ['mind'] });
    expect(finish(state, traitRoll(), WEAK).state).toEqual(state);
    expect(finish(state, traitRoll({ trait: 'body' }), MISS).state).toEqual(state);
  });

  test.each(['alert', 'calm', 'mind', 'body', 'resolve', 'presence'])('a roll adds %s', (trait) => {
    expect(rollOf(finish(game({ [trait]: 2 }), traitRoll({ trait }), MISS)).total).toBe(8);
  });

  test('Headshot is an Alert roll, so missing it counts', () => {
    expect(anaOf(finish(game({ highlights: ['alert'], abilities: ['headshot'] }), { move: 'headshot' }, MISS)).xp).toBe(
      1,
    );
  });

  test('XP from anything else is banked the same way', () => {
    const turn = finish(game({ xp: 3 }), { move: 'mark-xp' }, 8);
    expect(anaOf(turn)).toMatchObject({ xp: 1, advancements: 2 });
  });

  test('no XP is ever lost, whatever an advancement costs', () => {
    const blank = sheet();
    fc.assert(
      fc.property(fc.array(fc.nat(12)), fc.integer({ min: 1, max: 9 }), (gains, xpPerAdvancement) => {
        const rules = rulesWith({ settings: { xpPerAdvancement } });
        const { xp, advancements } = gains.reduce((now, gain) => markXp(now, gain, rules), blank);
        expect(xp).toBeLessThan(xpPerAdvancement);
        expect(xp + advancements * xpPerAdvancement).toBe(gains.reduce((sum, gain) => sum + gain, 0));
      }),
    );
  });

  test.each([0, 101])('an advancement cannot cost %d XP', (cost) => {
    expect(refusal(() => markXp(sheet(), 1, costing(cost)))).toMatchObject({
      code: 'out-of-range',
      path: ['xpPerAdvancement'],
    });
  });

  test.each([-1, 0.5, Number.NaN])('an amount of %d is refused', (amount) => {
    expect(refusal(() => markXp(sheet(), amount)).path).toEqual(['amount']);
    expect(refusal(() => markXp(sheet(), 1, costing(amount))).path).toEqual(['xpPerAdvancement']);
    expect(refusal(() => gainHope(game().crew, amount)).path).toEqual(['amount']);
  });
});

describe('13+', () => {
  const state = game({ mind: 1 });
  const withBonus = traitRoll({ bonus: 'A way in' });

  test('gives 1 XP or the bonus effect, never both', () => {
    const xp = finish(state, withBonus, [6, 6], 'xp');
    expect([rollOf(xp).outcome, anaOf(xp).xp]).toEqual(['critical', 1]);
    expect(eventsOf(xp, 'fallen-cities:bonus-effect')).toEqual([]);
    const bonus = finish(state, withBonus, [6, 6], 'bonus');
    expect(anaOf(bonus).xp).toBe(0);
    expect(eventsOf(bonus, 'fallen-cities:bonus-effect')).toMatchObject([{ text: 'A way in' }]);
  });

  test('offers nothing on a 12, or where there is no bonus effect to give up', () => {
    expect(rollOf(finish(state, withBonus, [6, 5])).outcome).toBe('strong-hit');
    expect(rollOf(finish(state, traitRoll(), [6, 6])).outcome).toBe('strong-hit');
  });
});

describe('highlights', () => {
  const trio = (hx) => game({ hx }, { characters: { cy: {} } });

  test('the team mate with the highest Hx picks one, and then the GM', () => {
    const turn = finish(trio({ bo: -1, cy: 2 }), { move: 'highlight-traits' }, 'calm', 'body');
    expect(turn.prompts.map(({ waitingOn }) => waitingOn)).toEqual([['cy'], ['gm']]);
    expect(anaOf(turn).highlights).toEqual(['calm', 'body']);
  });

  test("a tie for highest Hx is the player's pick", () => {
    const { prompts } = pause(trio({ bo: 1, cy: 1 }), { move: 'highlight-traits' }, 'cy');
    expect(openIds(prompts[0])).toEqual(['bo', 'cy']);
    expect(prompts.map(({ waitingOn }) => waitingOn)).toEqual([['ana'], ['cy']]);
  });

  test('a session starts with new highlights for all, and a trait picked twice gives 1 XP', () => {
    const { state } = finish(game({ highlights: ['body'] }), startSession, 'mind', 'mind', 'alert', 'calm');
    expect([state.characters.ana.highlights, state.characters.bo.highlights]).toEqual([['mind'], ['alert', 'calm']]);
    expect(anaOf(finish(state, traitRoll(), MISS)).xp).toBe(1);
  });

  test("someone who is away picks nothing and loses last session's, so the GM alone picks", () => {
    const state = game({ hx: { bo: 3 } }, { characters: { bo: { away: true, highlights: ['calm'] } } });
    const { characters } = finish(state, startSession, 'body').state;
    expect([characters.ana.highlights, characters.bo.highlights]).toEqual([['body'], []]);
  });

  test('they end with the session', () => {
    expect(anaOf(finish(game({ highlights: ['mind'] }), { move: 'end-session', actor: 'gm' })).highlights).toEqual([]);
  });

  test('only a trait can be highlighted', () => {
    expect(refusal(() => highlightTraits(sheet(), JSON.parse('"luck"'))).code).toBe('unknown-trait');
  });
});

describe('Hx', () => {
  test.each([
    [3, 2, 1, 1],
    [-2, -1, 0, 1],
    [3, 1, 0, 1],
    [2, 1, 3, 0],
    [-1, -1, -2, 0],
    [3, -7, -1, 1],
    [0, 9, 1, 2],
  ])('%i changed by %i becomes %i, and gives %i XP', (from, amount, to, xp) => {
    const turn = finish(game({ hx: { bo: from } }), { move: 'change-hx', args: { amount } });
    expect(anaOf(turn)).toMatchObject({ hx: { bo: to }, xp });
    expect(turn.state.characters.bo.hx).toEqual({});
  });

  test('a change is the same as moving a point at a time', () => {
    const blank = sheet();
    fc.assert(
      fc.property(fc.integer({ min: -2, max: 3 }), fc.integer({ min: -20, max: 20 }), (from, change) => {
        let [hx, xp] = [from, 0];
        for (let left = Math.abs(change); left; left--) {
          hx += Math.sign(change);
          if (hx === 4 || hx === -3) [hx, xp] = [0, xp + 1];
        }
        const changed = changeHx({ ...blank, hx: { bo: from } }, 'bo', change, slowLearning);
        expect([changed.hx.bo, changed.xp]).toEqual([hx, xp]);
      }),
    );
  });

  test('an id that objects inherit harms nothing', () => {
    const state = newGame(fallenCities, { characters: { ana: {}, constructor: {} } });
    expect(hxWith(state.characters.ana, 'constructor')).toBe(0);
    expect(hxWith(anaOf(finish(state, { move: 'change-hx' }, 2)), 'constructor')).toBe(2);
    expect(refusal(() => changeHx(sheet(), '__proto__', 1)).code).toBe('reserved-id');
  });
});
