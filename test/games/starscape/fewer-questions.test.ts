import { edit } from 'starmoves';
import { extend } from 'starmoves/homebrew';
import { sampleGame, starscape } from 'starmoves/starscape';
import { expect, test } from 'vitest';
import { finish, openIds } from '../../support/script.js';

const brief = extend(starscape, { id: 'brief', game: 'starscape', settings: { fewerQuestions: true } }).value;

test("Connect's extra and the Condition that it clears are one question", () => {
  const state = edit(starscape, sampleGame(), 'oko', { marked: ['angry', 'afraid'] });
  const request = { move: 'connect', actor: 'oko', target: 'ines', args: { statements: [] } };
  const turn = finish(brief, state, request, [5, 5], 'no', 'afraid');
  expect(openIds(turn.prompts.at(-1))).toEqual(['trust', 'angry', 'afraid']);
  expect(turn.state.characters.oko).toMatchObject({ marked: ['angry'], trust: 3 });
});
