import { answer, availableMoves, edit, removeEntity, resume } from 'starmoves';
import { describe, expect, test } from 'vitest';
import { closedIds, eventsOf, finish, openIds, pause, rejection } from '../support/script.js';
import { ann, crew, notesOf, toy } from './toy.js';

const state = crew(toy());
const doing = (...steps) => toy({ do: steps });
const say = (id, rest = {}) => ({ id, label: id, do: id, ...rest });
const shut = { needs: { that: false, else: 'Shut.' } };

describe('choose', () => {
  test('picked options are done in printed order', () => {
    const rules = doing({ choose: 2, options: [say('a'), say('b'), say('c')], as: 'picks' }, '{picks}');
    expect(notesOf(finish(rules, state, ann, ['c', 'a']))).toEqual(['a', 'c', 'a, c']);
  });

  test('if fewer are open than must be chosen, all open ones are taken unasked', () => {
    const turn = finish(doing({ choose: 3, options: [say('a'), say('b', shut), say('c')] }), state, ann);
    expect(notesOf(turn)).toEqual(['a', 'c']);
    expect(eventsOf(turn, 'choice')).toMatchObject([{ pick: ['a', 'c'] }]);
  });

  test('with nothing open, nothing happens', () => {
    const turn = finish(doing({ choose: 1, options: [say('a', shut)], as: 'pick' }, '[{pick}]'), state, ann);
    expect(turn.events.slice(1)).toMatchObject([{ type: 'note', actor: 'ann', text: '[]' }]);
  });

  test('a closed option is shown with its reason, and one whose `if` fails is not shown', () => {
    const { prompt } = pause(
      doing({ choose: [0, 3], options: [say('a', shut), say('b', { if: false }), 'far-off'] }),
      state,
      ann,
    );
    expect(prompt).toMatchObject({ min: 0, max: 1, text: 'Choose 0 to 1.', key: 'try/a|b|far-off' });
    expect(prompt.options).toStrictEqual([
      { id: 'a', label: 'a', closed: 'Shut.' },
      { id: 'far-off', label: 'Far off' },
    ]);
  });

  test('options from the game are named, never repeat, and fit a button', () => {
    const long = edit(toy(), state, 'cy', { name: `${'x'.repeat(78)}🚀🚀` });
    const { prompt } = pause(
      doing({ choose: 1, options: [{ id: 'bo', label: 'y'.repeat(80) }], from: ['ann', 'bo', 'cy', 'cy'] }),
      long,
      ann,
    );
    expect(prompt.options.map(({ label }) => label)).toEqual(['y'.repeat(80), 'Ann', `${'x'.repeat(78)}…`]);
  });

  test('an option with no words still has a label', () => {
    const { prompt } = pause(doing({ choose: 1, options: [{ id: 'a', label: '' }], from: [''] }), state, ann);
    expect(prompt.options.map(({ label }) => label)).toEqual(['a', '(unnamed)']);
  });

  test('a default is suggested only if it is a valid reply', () => {
    const prompt = (suggested) =>
      pause(doing({ choose: 1, options: ['a', 'b', say('c', shut)], default: suggested }), state, ann).prompt;
    expect(prompt('b').default).toEqual({ pick: ['b'] });
    expect(prompt('c')).not.toHaveProperty('default');
    expect(prompt(null)).not.toHaveProperty('default');
  });

  test.each([
    ['bo', {}, ['bo']],
    ['bo', { away: true }, ['gm']],
    ['rat', {}, ['gm']],
    ['$allies', { away: true }, ['cy']],
    ['$everyone', { dead: true }, ['ann', 'cy']],
  ])('a question for %s, with Bo %j, waits on %j', (who, bo, waitingOn) => {
    expect(pause(doing({ choose: 1, options: ['a', 'b'], who }), crew(toy(), { bo }), ann).prompt.waitingOn).toEqual(
      waitingOn,
    );
  });
});

describe('a vote', () => {
  const rules = doing({ ask: 'Agreed?', type: 'flag', who: '$everyone', as: 'agreed' }, '{agreed}');
  const vote = (by, pick) => ({ pick: [pick], by, prompt: 'try:ann#1' });

  test('each answers for themselves, in any order, under one prompt id', () => {
    const turn = finish(rules, state, ann, vote('cy', 'yes'), vote('ann', 'no'), vote('bo', 'yes'));
    expect(turn.prompts.map(({ waitingOn }) => waitingOn)).toEqual([['ann', 'bo', 'cy'], ['ann', 'bo'], ['bo']]);
    expect(eventsOf(turn, 'choice').map(({ by }) => by)).toEqual(['cy', 'ann', 'bo']);
    expect(notesOf(turn)).toEqual(['true']);
  });

  test('nobody votes twice', () => {
    expect(rejection(rules, state, ann, vote('cy', 'yes'), vote('cy', 'yes')).message).toBe(
      'This question is not waiting on "cy", but on Ann, Bo.',
    );
  });

  test.each([undefined, 'gm'])('a reply by %s speaks for all who are left', (by) => {
    expect(notesOf(finish(rules, state, ann, vote('cy', 'yes'), vote(by, 'no')))).toEqual(['false']);
  });

  test('a tie is no, and the vote ends if the last voter leaves', () => {
    const { pending } = pause(rules, state, ann, vote('ann', 'yes'), vote('bo', 'no'));
    expect(notesOf(resume(rules, removeEntity(rules, state, 'cy'), pending))).toEqual(['false']);
  });

  test("a lone voter's answer stands if the others leave", () => {
    const { pending } = pause(rules, state, ann, vote('ann', 'no'));
    expect(notesOf(resume(rules, removeEntity(rules, removeEntity(rules, state, 'cy'), 'bo'), pending))).toEqual([
      'false',
    ]);
  });

  test('each pick of a vote is done, and the next question starts afresh', () => {
    const twice = doing({ choose: 1, who: '$allies', options: [say('a'), say('b')], as: 'picks' }, '{picks}', {
      choose: 1,
      who: 'bo',
      options: ['a', 'b'],
    });
    const turn = pause(twice, state, ann, vote('cy', 'b'), vote('bo', 'a'));
    expect(notesOf(turn)).toEqual(['a', 'b', 'b, a']);
    expect(turn.prompt).toMatchObject({ id: 'try:ann#2', waitingOn: ['bo'] });
  });
});

describe('ask', () => {
  const number = (rest) => doing({ ask: 'How many, {actor.name}?', type: 'number', as: 'count', ...rest }, '{count}');

  test('a number is asked within its range, with its default brought into it', () => {
    const turn = finish(number({ min: -1, max: '$actor.luck', default: 9 }), state, ann, -0);
    expect(turn.prompts).toMatchObject([
      {
        id: 'try:ann#1',
        key: 'try/count',
        text: 'How many, Ann?',
        waitingOn: ['ann'],
        kind: 'number',
        min: -1,
        max: 3,
        default: { number: 3 },
      },
    ]);
    expect(eventsOf(turn, 'answer')).toMatchObject([
      { type: 'answer', by: 'ann', key: 'try/count', text: 'How many, Ann?', value: 0 },
    ]);
  });

  test.each([4, -1, 1.5, Number.NaN])('%d is not a number from 0 to 3', (reply) => {
    expect(rejection(number({ max: 3 }), state, ann, reply).path).toEqual(['number']);
  });

  test('a number with one possible value is not asked, and never exceeds what can be had', () => {
    expect(notesOf(finish(number({ min: 2, max: 2 }), state, ann))).toEqual(['2']);
    expect(notesOf(finish(number({ min: 1, max: 0 }), state, ann))).toEqual(['0']);
  });

  test("a player's text stays text", () => {
    const rules = doing(
      { ask: 'Say?', type: 'text', as: 'said', key: 'speech', default: 'Hello' },
      { let: { copy: '$said' } },
      '{copy}',
    );
    const turn = finish(rules, state, ann, { text: '$actor {actor.name} $&' });
    expect(turn.prompts[0]).toMatchObject({ kind: 'text', key: 'try/speech', default: { text: 'Hello' } });
    expect(notesOf(turn)).toEqual(['$actor {actor.name} $&']);
    expect(rejection(rules, state, ann, { text: 5 }).code).toBe('wrong-type');
  });

  test.each([
    [true, { pick: ['yes'] }],
    [false, { pick: ['no'] }],
    [undefined, undefined],
  ])('a flag with default %s suggests %j', (suggested, reply) => {
    const { prompt } = pause(doing({ ask: 'Sure?', type: 'flag', as: 'sure', default: suggested }), state, ann);
    expect([prompt.options, prompt.default]).toEqual([
      [
        { id: 'yes', label: 'Yes' },
        { id: 'no', label: 'No' },
      ],
      reply,
    ]);
  });
});

describe('parameters', () => {
  const params = {
    target: { type: 'choice', label: 'Whom?', from: '$allies', none: 'Nobody is here.' },
    amount: { type: 'number', label: 'How much?', min: 1, max: '$target.luck', why: '{target.name} has no more.' },
    loud: { type: 'flag', label: 'Loudly?', if: { 'at-least': ['$amount', 2] }, default: false },
    word: { type: 'text', label: 'Saying?', optional: true, default: 'hush' },
  };
  const rules = toy({
    params,
    needs: { that: { not: '$target.asleep' }, else: '{target.name} is asleep.' },
    do: '{target} {amount} {loud} {word}',
  });
  const closed = (now) => availableMoves(rules, now, 'ann')[0].closed;

  test('arguments that are given are not asked for', () => {
    const turn = finish(rules, state, { ...ann, target: 'bo', args: { amount: 3, loud: true, word: 'hey' } });
    expect(notesOf(turn)).toEqual(['bo 3 true hey']);
    expect(turn.events[0]).toEqual({ type: 'move', move: 'try', actor: 'ann', target: 'bo' });
  });

  test('those left out are asked for in order, unless optional or beside the point', () => {
    expect(notesOf(finish(rules, state, ann, 'cy', 2, 'yes'))).toEqual(['cy 2 true hush']);
    expect(notesOf(finish(rules, state, { ...ann, args: { amount: undefined } }, 'cy', 1))).toEqual([
      'cy 1 false hush',
    ]);
  });

  test.each([
    [{ target: 'rat' }, 'unknown-option', ['target']],
    [{ target: 'bo', args: { amount: 4 } }, 'out-of-range', ['amount']],
    [{ args: { loud: 'yes' } }, 'wrong-type', ['loud']],
    [{ args: { word: 3 } }, 'wrong-type', ['word']],
    [{ args: { amount: {} } }, 'wrong-type', ['amount']],
    [{ args: { amount: Number.NaN } }, 'wrong-type', ['amount']],
  ])('%j is rejected at the start', (request, code, path) => {
    expect(rejection(rules, state, { ...ann, ...request })).toMatchObject({ code, path });
  });

  test('an argument that depends on one left out is checked once that is known', () => {
    const request = { ...ann, args: { amount: 4 } };
    expect(rejection(rules, removeEntity(rules, state, 'cy'), request).message).toMatch(/not 4. Bo has no more.$/);
    expect(notesOf(finish(rules, crew(rules, { bo: { luck: 4 } }), request, 'bo', 'no'))).toEqual(['bo 4 false hush']);
    expect(pause(rules, state, request, 'bo').prompt.key).toBe('try/amount');
  });

  test('an option that leads nowhere is closed', () => {
    const four = crew(rules, { characters: { ann: {}, bo: { asleep: true }, cy: { luck: 0 }, di: {}, ed: {} } });
    const { prompt } = pause(rules, four, ann);
    expect([closedIds(prompt), openIds(prompt)]).toEqual([
      ['bo', 'cy'],
      ['di', 'ed'],
    ]);
  });

  test('a parameter with one open option is settled with no question, and logged', () => {
    const turn = pause(rules, crew(rules, { bo: { asleep: true } }), ann);
    expect([turn.prompt.key, eventsOf(turn, 'choice')]).toMatchObject([
      'try/amount',
      [{ pick: ['cy'], automatic: true }],
    ]);
  });

  test('a move is closed when every way through it is', () => {
    expect(closed(crew(rules, { bo: { asleep: true } }))).toBeUndefined();
    expect(closed(crew(rules, { bo: { asleep: true }, cy: { luck: 0 } }))).toBe('Bo is asleep.');
    expect(closed(crew(rules, { bo: { luck: 0 }, cy: { luck: 0 } }))).toBe('No amount is possible for "How much?"');
    expect(closed(crew(rules, { characters: { ann: {} } }))).toBe('Nobody is here.');
  });

  test('a move whose needs stop holding while it is paused is closed, with the reason', () => {
    const { pending } = pause(rules, state, ann, 'bo');
    const asleep = edit(rules, state, 'bo', { luck: 1, asleep: true });
    const closed = { status: 'done', state: asleep, events: [{ type: 'skipped', move: 'try', text: 'Bo is asleep.' }] };
    expect(resume(rules, asleep, pending)).toEqual({ ...closed, events: [expect.objectContaining(closed.events[0])] });
    expect(answer(rules, asleep, pending, { number: 1 })).toMatchObject(closed);
    expect(resume(rules, edit(rules, state, 'bo', { luck: 0 }), pending).events).toMatchObject([{ type: 'skipped' }]);
  });

  test('a parameter that takes several is a list', () => {
    const many = toy({
      params: { who: { type: 'choice', label: 'Who?', from: '$allies', count: [0, 2] } },
      do: { each: '$who', as: 'id', do: '{id.name}' },
    });
    expect(notesOf(finish(many, state, { ...ann, args: { who: ['bo', 'cy'] } }))).toEqual(['Bo', 'Cy']);
    expect(notesOf(finish(many, state, ann, ['cy']))).toEqual(['Cy']);
    expect(notesOf(finish(many, crew(many, { characters: { ann: {} } }), ann))).toEqual([]);
  });

  test("a need can be that an operation would be allowed, and gives the operation's own reason", () => {
    const costly = toy({ needs: { can: { set: { cash: { sum: ['$crew.cash', -2] } } } } });
    expect(finish(costly, state, ann).state).toBe(state);
    expect(rejection(costly, edit(costly, state, 'crew', { cash: 1 }), ann).message).toContain(
      'cash must be a whole number from 0',
    );
  });
});
