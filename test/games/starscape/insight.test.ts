import { describe, expect, test } from 'vitest';
import { eventsOf, rollOf } from '../../support/script.js';
import { by, finish, pause, quietCrew } from './support.js';

const crew = quietCrew({ a: {}, b: { marked: ['angry', 'afraid', 'guilty'] }, c: {} }, { foes: { raider: {} } });
const influence = { move: 'influence', actor: 'a' };

describe.each([
  ['assess-a-being', 'Assess a Being', 'want'],
  ['scan-a-situation', 'Scan a Situation', 'route'],
])('%s', (move, name, question) => {
  test.each([
    [[5, 5], 3],
    [[3, 4], 1],
  ])('dice %j ask %i of five questions, and earn one +1', (dice, count) => {
    const { prompt, state } = pause(crew, { move, actor: 'a' }, dice);
    expect([prompt.min, prompt.max, prompt.options.length]).toEqual([count, count, 5]);
    expect(state.characters.a.modifiers).toMatchObject([{ add: 1, source: name }]);
  });

  test('the +1 is offered before later rolls, and kept until it is used', () => {
    const informed = finish(crew, { move, actor: 'a' }, [3, 4], question).state;
    const declined = finish(informed, influence, [], [5, 5]);
    expect(rollOf(declined).total).toBe(10);
    const used = finish(declined.state, influence, `use:${name}`, [4, 5]);
    expect(rollOf(used).total).toBe(10);
    expect(used.state).toEqual(crew);
  });
});

describe('asking how a being feels', () => {
  const assess = { move: 'assess-a-being', actor: 'a' };

  test('a crewmate names two of their Conditions', () => {
    const turn = finish(crew, { ...assess, target: 'b' }, [3, 4], 'feeling', by('b', 'angry', 'guilty'));
    expect(turn.prompts.at(-1)).toMatchObject({ waitingOn: ['b'], min: 2, max: 2 });
    expect(eventsOf(turn, 'choice').at(-1).labels).toEqual(['Angry', 'Guilty']);
    expect(turn.state.characters.b).toEqual(crew.characters.b);
  });

  test('with no target given, it asks whether a crewmate is meant', () => {
    expect(pause(crew, assess, [3, 4], 'feeling', 'b').prompt.waitingOn).toEqual(['b']);
    expect(finish(crew, assess, [3, 4], 'feeling', []).prompts).toHaveLength(3);
  });

  test('a crewmate with no Condition says so, and an opponent is left to the game master', () => {
    expect(eventsOf(finish(crew, { ...assess, target: 'c' }, [3, 4], 'feeling'), 'note')).toHaveLength(1);
    expect(finish(crew, { ...assess, target: 'raider' }, [3, 4], 'feeling').prompts).toHaveLength(2);
  });
});
