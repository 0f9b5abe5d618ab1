import { edit } from 'starmoves';
import { extend } from 'starmoves/homebrew';
import { sampleGame, starscape } from 'starmoves/starscape';
import { expect, test } from 'vitest';
import { playRandomly } from '../../support/random-player.js';
import { finish, openIds, pause } from '../../support/script.js';

const brief = extend(starscape, { id: 'brief', game: 'starscape', settings: { fewerQuestions: true } }).value;

test("Connect's extra and the Condition that it clears are one question", () => {
  const state = edit(starscape, sampleGame(), 'oko', { marked: ['angry', 'afraid'] });
  const request = { move: 'connect', actor: 'oko', target: 'ines', args: { statements: [] } };
  const turn = finish(brief, state, request, [5, 5], 'no', 'afraid');
  expect(openIds(turn.prompts.at(-1))).toEqual(['trust', 'angry', 'afraid']);
  expect(turn.state.characters.oko).toMatchObject({ marked: ['angry'], trust: 3 });
});

test("Confront's crewmate and free outcome are one question, unless the request gives either", () => {
  const request = { move: 'confront', actor: 'oko' };
  const { prompts, state } = finish(brief, sampleGame(), request, 'apologize|ines', [], 'apologize');
  expect(prompts.map(({ waitingOn }) => waitingOn.join())).toEqual(['oko', 'oko', 'ines']);
  expect([state.characters.oko.trust, state.characters.ines.trust]).toEqual([4, 4]);
  expect(pause(brief, sampleGame(), { ...request, target: 'ines' }).prompt.key).toBe('confront/free');
});

test('random play meets no prompt that refuses a valid answer', () => {
  const { asked } = playRandomly(brief, sampleGame, { moves: 300, movesPerGame: 25 });
  expect([...asked]).toEqual(expect.arrayContaining(['confront/demand']));
}, 60_000);
