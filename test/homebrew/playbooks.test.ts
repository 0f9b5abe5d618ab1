import { availableMoves, loadState, newGame } from 'starmoves';
import { base2d6 } from 'starmoves/homebrew';
import { expect, test } from 'vitest';
import { pause } from '../support/script.js';
import { brief, extended, issuesIn, playsAsWritten, yamlPack } from './support.js';

const pack = yamlPack(`
playbooks:
  - id: bruiser
    name: Bruiser
    moves: [smash]
    gear: [maul]
    advances:
      - { move: tough }
      - { move: wreck, level: 3, replaces: smash }
      - { move: level-a-city, replaces: wreck }
      - { move: shrug, requires: [smash, tough] }
gear:
  - { id: maul, name: Maul, tags: [heavy] }
  - { id: rope, name: Rope }
abilities:
  - { id: heavy, name: Heavy, modifiers: [{ stats: [slick], add: -1 }] }
  - { id: tough, name: Tough }
  - { id: shrug, name: Shrug }
moves:
  - { id: smash, name: Smash, trigger: When you smash, learned: yes, roll: grit }
  - { id: wreck, name: Wreck, trigger: When you wreck, learned: yes, roll: grit }
  - { id: level-a-city, name: Level a City, trigger: When you go too far, learned: yes, roll: grit }
  - { id: sneak, name: Sneak, trigger: When you sneak, roll: slick }
  - { id: enlist, name: Enlist, trigger: When you join, do: { take-playbook: bruiser } }
  - { id: train, name: Train, trigger: When you train, do: { level-up: true } }
  - id: lighten
    name: Lighten
    trigger: When you leave something heavy behind
    params: { item: { type: choice, label: What?, from: { carried: heavy } } }
    do: [{ drop-gear: $item }, { take-gear: rope }]
examples:
  - name: A playbook brings its gear
    characters: { a: { gear: [rope] } }
    move: enlist
    expect: { a: { playbook: bruiser, gear: [rope, maul] } }
  - { name: It brings its moves, characters: { a: { playbook: bruiser } }, move: smash, dice: [5, 5], outcome: strong-hit }
  - { name: Nobody else has them, characters: { a: {} }, move: smash, refused: true }
  - { name: A tag applies, characters: { a: { gear: [maul] } }, move: sneak, dice: [3, 4], outcome: miss }
  - name: One of two mauls is left behind
    characters: { a: { gear: [maul, rope, maul] } }
    move: lighten
    expect: { a: { gear: [rope, maul, rope] } }
  - name: Level 3 opens Wreck
    characters: { a: { playbook: bruiser, level: 2 } }
    move: train
    picks: [wreck]
    expect: { a: { level: 3, abilities: [wreck] } }
  - { name: Wreck replaces Smash, characters: { a: { playbook: bruiser, abilities: [wreck] } }, move: smash, refused: true }
  - name: A replacement is replaced in turn
    characters: { a: { playbook: bruiser, level: 3, abilities: [wreck] } }
    move: train
    picks: [level-a-city]
    expect: { a: { abilities: [level-a-city] } }
  - name: Smash stays replaced
    characters: { a: { playbook: bruiser, abilities: [level-a-city] } }
    move: smash
    refused: true
  - name: A replaced move still counts as a prerequisite
    characters: { a: { playbook: bruiser, abilities: [tough, level-a-city] } }
    move: train
    expect: { a: { abilities: [tough, level-a-city, shrug] } }
  - name: With no advance left, the level still rises
    characters: { a: { playbook: bruiser, level: 5, abilities: [tough, shrug, level-a-city] } }
    move: train
    expect: { a: { level: 6, abilities: [tough, shrug, level-a-city] } }
`);

test('a class has starting moves, prerequisites, moves that replace others, and tagged gear', () => {
  playsAsWritten(pack);
});

test('an advance that is out of reach says why', () => {
  const rules = extended(pack);
  const state = newGame(rules, { characters: { a: { playbook: 'mine:bruiser', level: 2 } } });
  const { options } = pause(rules, state, { move: 'mine:train', actor: 'a' }).prompt;
  expect(options.map(({ label, closed }) => [label, closed])).toEqual([
    ['Tough', undefined],
    ['Wreck', undefined],
    ['Level a City', 'This needs Wreck first.'],
    ['Shrug', 'This needs Tough first.'],
  ]);
});

test('a sheet with no playbook, level or gear loads and plays', () => {
  const rules = extended(pack);
  const fresh = newGame(rules, { characters: { a: {} } });
  const { playbook: _playbook, level: _level, gear: _gear, ...a } = fresh.characters.a;
  const state = { ...fresh, characters: { a } };
  expect(loadState(rules, state)).toMatchObject({ ok: true, warnings: [] });
  expect(availableMoves(rules, state, 'a').find(({ id }) => id === 'mine:sneak').closed).toBeUndefined();
});

test('a starting move that everyone has, and an unknown tag, are mistakes', () => {
  const playbooks = [{ id: 'bruiser', name: 'Bruiser', moves: ['sneak'] }];
  const gear = [{ id: 'maul', name: 'Maul', tags: ['hevy'] }, pack.gear[1]];
  const issues = issuesIn({ ...pack, playbooks, gear }, base2d6);
  expect(brief(issues)).toEqual(['unknown-ability playbooks.0.moves.0', 'unknown-ability gear.0.tags.0']);
  expect(issues[0].message).toContain('learned: true');
});
