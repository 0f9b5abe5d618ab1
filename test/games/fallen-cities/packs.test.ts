import { extend } from 'starmoves/homebrew';
import { describe, expect, test } from 'vitest';
import { closedIds, movesOf, openIds, rollOf } from '../../support/script.js';
import { rules, rulesWith } from './pack.js';
import { advance, anaOf, MISS, STRONG, tableFor, traitRoll, VETERAN, WEAK, whyClosed } from './support.js';

const { game, finish, pause, rejection } = tableFor(rules);
const mind = (state) => rollOf(finish(state, traitRoll(), MISS)).total - 6;

describe("a pack's move", () => {
  const convince = { move: 'p:convince' };

  test("gets a tag's bonus by its id, and XP for a highlighted miss", () => {
    const turn = finish(game({ abilities: ['trustworthy', 'keen'], highlights: ['presence'] }), convince, [1, 1]);
    expect([rollOf(turn).total, anaOf(turn).xp]).toEqual([3, 1]);
  });

  test('offers 1 XP in place of its bonus effect', () => {
    const took = (pick) => finish(game({ presence: 1 }), convince, [6, 6], pick).state;
    expect([took('xp'), took('bonus')].map(({ crew, characters }) => [characters.ana.xp, crew.hope])).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });

  test('is the one that Basic Move and Forensic make', () => {
    expect(movesOf(finish(game(), { move: 'basic-move' }, 'Convince', WEAK))).toEqual(['basic-move', 'p:convince']);
    expect(
      anaOf(finish(game({ abilities: ['forensic', 'searcher'] }), traitRoll(), STRONG, 'yes', STRONG)).salvage,
    ).toBe(3);
  });

  test("banks advancements and mutates through a plain gain, and can offer the pack's power", () => {
    const turn = finish(game(), { move: 'p:dive' }, 'p:float', [1], { text: '' });
    expect(anaOf(turn)).toMatchObject({
      advancements: 1,
      rift: 0,
      abilities: ['p:float'],
      mutations: [{ area: 'form' }],
    });
  });
});

describe("a pack's playbook", () => {
  const spy = (...playbookMoves) => game({ playbook: 'Spy', playbookMoves, advancements: 3 });
  const option = 'playbook-move';

  test('offers its moves, closed until their prerequisites are known', () => {
    const { prompt } = pause(spy(), advance({ option }));
    expect([openIds(prompt), whyClosed(prompt, 'Deduce')]).toEqual([
      ['Hide', 'Lie'],
      expect.stringMatching(/needs "Lie"/),
    ]);
    expect(rejection(spy(), advance({ option, name: 'Deduce' })).message).toMatch(/needs "Lie"/);
    expect(rejection(spy(), advance({ option, name: 'Stitch' })).message).toMatch(/Hide, Lie, Deduce/);
    expect(rejection(spy('Hide', 'Lie', 'Deduce'), advance({ option })).message).toMatch(/nothing left/);
  });

  test("gives a move's ability, which outlasts retraining", () => {
    expect([mind(spy('Lie')), mind(finish(spy('Lie'), advance({ option }), 'Deduce').state)]).toEqual([0, 1]);
    const retrained = finish(spy('Deduce', 'a', 'b', 'c', 'd'), advance({ option: 'retrain' }), 'p:medic');
    expect([anaOf(retrained).playbook, mind(retrained.state)]).toEqual(['Medic', 1]);
    expect(anaOf(finish(retrained.state, advance({ option }), 'Stitch')).playbookMoves).toContain('Stitch');
  });

  test('the last move left is asked about, and the advancement waits for the answer', () => {
    const { prompt, state } = pause(spy('Hide', 'Lie'), advance({ option }));
    expect([openIds(prompt), state.characters.ana.playbookMoves]).toEqual([['Deduce'], ['Hide', 'Lie']]);
  });

  test('a pack that renames playbooks, their moves and the groups changes no rule', () => {
    const text = {
      'playbooks.p:spy.name': 'Spion',
      'playbooks.p:spy.moves.3.name': 'Folgern',
      'abilities.keen.group': 'Merkmale',
    };
    const german = tableFor(extend(rules, { id: 'de', game: 'fallen-cities', requires: ['p'], text }).value);
    for (const [state, request, reply] of [
      [spy('Lie'), advance({ option }), 'Deduce'],
      [spy('Deduce', 'a', 'b', 'c', 'd'), advance({ option: 'tag' }), 'keen'],
      [spy('Deduce'), traitRoll(), [3, 3]],
    ]) {
      const [ours, theirs] = [finish(state, request, reply), german.finish(state, request, reply)];
      expect([theirs.state, rollOf(theirs)?.total]).toEqual([ours.state, rollOf(ours)?.total]);
    }
  });

  test('can be cross-trained in, unless it is your own or has no move open to you', () => {
    const state = game({ ...VETERAN, playbookMoves: [...VETERAN.playbookMoves, 'Lie'] });
    const turn = finish(state, advance({ option: 'cross-train' }), 'p:spy', 'Deduce');
    expect([closedIds(turn.prompts[0]), mind(turn.state)]).toEqual([['p:medic', 'p:pilot'], 1]);
    const named = finish(state, advance({ option: 'cross-train' }), 'other', { text: 'Cook' }, { text: 'Stew' });
    expect(anaOf(named).crossTraining).toEqual([{ name: 'Stew', playbook: 'Cook' }]);
  });

  test('gives a second character two starting moves of their choice', () => {
    const turn = finish(
      game(VETERAN),
      advance({ option: 'second-character' }),
      'p:spy',
      { text: 'Cy' },
      'yes',
      'Lie',
      'Deduce',
    );
    expect([closedIds(turn.prompts[0]), turn.prompts.at(-1)?.waitingOn]).toEqual([['p:medic'], ['cy']]);
    expect(turn.state.characters.cy).toMatchObject({ playbook: 'Spy', playbookMoves: ['Lie', 'Deduce'] });
  });
});

test("a pack's tag can be gained", () => {
  expect(anaOf(finish(game(VETERAN), advance({ option: 'tag' }), 'p:lucky')).abilities).toEqual(['p:lucky']);
});

test('every setting changes the game', () => {
  const settings = {
    xpPerAdvancement: 2,
    movesForAdvanced: 2,
    traitMax: 3,
    foresightHold: 1,
    blinkRift: 4,
    squadEdge: 2,
  };
  const table = tableFor(rulesWith({ settings }));
  const state = table.game({
    advancements: 1,
    mind: 2,
    squadLeader: 'bo',
    abilities: ['blink', 'the-undiscovered-country'],
  });
  const after = (request, ...replies) => anaOf(table.finish(state, request, ...replies));
  expect(after({ move: 'mark-xp' }, 2).advancements).toBe(2);
  expect(after(advance({ option: 'mind' })).mind).toBe(3);
  expect(after({ move: 'the-undiscovered-country' }, STRONG).hold).toBe(1);
  expect(after({ move: 'blink' }, MISS).rift).toBe(4);
  expect(after({ move: 'take-damage' }, 3).wounds).toMatchObject([{ x: 1 }]);
});
