import { readFileSync } from 'node:fs';
import { answer, newGame, start } from 'starmoves';
import { referenceOf, toMarkdown } from 'starmoves/reference';
import { describeMove } from 'starmoves/text';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readSetup } from '../../src/files/setup.js';
import { parseSource } from '../../src/files/source.js';
import { playRandomly } from '../support/random-player.js';
import { brief, extended, issuesIn, playsAsWritten, rulesFor } from './support.js';

const fixture = (name) => parse(readFileSync(new URL(`fixtures/${name}.yaml`, import.meta.url), 'utf8'));

test.each(['dungeon', 'apocalypse', 'heist', 'warhorse', 'cards'])('the %s pack plays as its examples say', (name) => {
  playsAsWritten(fixture(name));
});

const heist = extended(fixture('heist'));
const crewOf = (abilities) => newGame(heist, { characters: { a: { 'heist:prowess': 1, abilities }, b: {} } });

/** A's stress after each face, where 0 ends the session. Resisting on a 2 costs 4 stress, and on a 6 none. */
function stressAfter(ability, plays) {
  let state = crewOf([`heist:${ability}`]);
  return plays.map((face) => {
    let turn = start(
      heist,
      state,
      face ? { move: 'heist:resist', actor: 'a', use: [] } : { move: 'end-session', actor: 'gm' },
    );
    while (turn.status === 'paused')
      turn = answer(
        heist,
        turn.state,
        turn.pending,
        turn.prompt.kind === 'dice' ? { dice: [face] } : turn.prompt.default,
      );
    state = turn.state;
    return state.characters.a['heist:stress'];
  });
}

test('an amendment for once a session is used up only by changing an amount, and comes back', () => {
  expect(stressAfter('shadow', [6, 2, 2, 0, 2])).toEqual([0, 0, 4, 4, 4]);
});

test('a hook for once a session runs once, and comes back', () => {
  // It clears 1 stress on a miss, before the cost of resisting.
  expect(stressAfter('leader', [3, 3, 0, 3])).toEqual([3, 6, 6, 8]);
});

test('the heist pack survives random play', () => {
  const { made } = playRandomly(heist, () => crewOf(['heist:shadow', 'heist:leader']), { moves: 60 });
  expect([...made]).toContain('heist:resist');
});

test("a miss that a band answers is not the game master's", () => {
  const texts = (move) => describeMove(heist, move).outcomes.map(({ text }) => text);
  expect(texts('heist:action').join()).not.toContain('GM');
  expect(texts('heist:resist').join()).toContain('GM');
});

test('the reference gives what is added to a table, and tells two picks from one list apart', () => {
  expect(toMarkdown(referenceOf(heist))).toMatch(/d6 plus the crew’s Wanted[^#]*\| 7\+ +\| Arrest/);
  expect(describeMove(extended(fixture('apocalypse')), 'apocalypse:shift').text).toMatch(
    /Gain 1 score in the answer to “Up\?”.*Lose 1 score in the answer to “Down\?”/s,
  );
});

test("a setup file needs no prefix on a pack's abilities and stats", () => {
  const setup = parseSource('characters: { jo: { abilities: [ice], highlighted: [cool] } }');
  expect(readSetup(extended(fixture('apocalypse')), setup).value.characters.jo).toMatchObject({
    abilities: ['apocalypse:ice'],
    'apocalypse:highlighted': ['apocalypse:cool'],
  });
});

test('a card with no ability is refused, since buying it would give nothing', () => {
  const pack = { id: 'mine', game: 'starforged', assets: [{ id: 'blank', name: 'Blank', category: 'path' }] };
  expect(brief(issuesIn(pack, rulesFor(pack)))).toEqual(['unknown-ability assets.0.id']);
});

test('dice given as an amount get the form to use', () => {
  const pack = { id: 'mine', game: '2d6', moves: [{ id: 'a', name: 'A', trigger: 'When', do: { hold: '1d8' } }] };
  expect(issuesIn(pack, rulesFor(pack))[0].message).toContain('{ dice: 1d8, as: amount }');
});
