import { test } from 'vitest';
import { parse } from 'yaml';
import { playsAsWritten, yamlPack } from './support.js';

// Each rule is written as a designer would write it, and its examples say what it must do.

const onStarforge = (text) => playsAsWritten({ id: 'mine', game: 'starforge', ...parse(text) });
const on2d6 = (text) => playsAsWritten(yamlPack(text));

test('add +1, and take +1 momentum on a hit', () => {
  onStarforge(`
abilities:
  - id: Scout
    name: Scout
    offers: [{ moves: [face-danger], label: If you study tracks, add: 1, hit: { gain-momentum: 1 } }]
  - id: Scholar
    name: Scholar
    offers: [{ moves: [face-danger], add: 1 }]
examples:
  - name: Both are offered at once, and turn a 3 into a 5
    characters: { kira: { wits: 1, momentum: 2, abilities: [scout, scholar] } }
    move: face-danger
    args: { stat: wits }
    picks: [[scout, scholar]]
    dice: [2, 4, 4]
    outcome: strong-hit
    expect: { kira: { momentum: 4 } }
  - name: Declined, it gives nothing
    characters: { kira: { wits: 1, momentum: 2, abilities: [scout] } }
    move: face-danger
    args: { stat: wits }
    dice: [6, 4, 4]
    expect: { kira: { momentum: 3 } }
`);
});

test('take 1 less harm; deal +1d4 damage; the reward is one rank higher', () => {
  on2d6(`
fields:
  character: { hp: { type: number, label: HP, min: 0, default: 10 } }
  foe: { hp: { type: number, label: HP, min: 0, default: 10 } }
abilities:
  - { id: tough, name: Tough, amends: [{ operation: lose, argument: hp, add: -1 }] }
  - { id: brutal, name: Brutal, amends: [{ operation: lose, argument: hp, dealt: yes, add: 1d4 }] }
  - { id: famous, name: Famous, amends: [{ moves: [collect], add: +1 }] }
moves:
  - id: trade-blows
    name: Trade Blows
    trigger: When you slug it out
    params: { target: { type: choice, label: Whom?, from: $foes } }
    do: [{ lose: { hp: 3 }, on: $target }, { lose: { hp: 3 } }]
  - id: collect
    name: Collect
    trigger: When you claim a bounty
    params: { rank: { type: number, label: What rank?, min: 1, max: 5 } }
    do: { hold: $rank }
examples:
  - name: Tough and brutal
    characters: { a: { abilities: [tough, brutal] } }
    foes: { ogre: {} }
    move: trade-blows
    dice: [4]
    expect: { a: { hp: 8 }, ogre: { hp: 3 } }
  - { name: Famous, characters: { a: { abilities: [famous] } }, move: collect, args: { rank: 2 }, expect: { a: { hold: 3 } } }
`);
});

test('spend Luck to make the roll a 12; count a miss as a weak hit; succeed with no dice', () => {
  on2d6(`
fields: { character: { luck: { type: number, label: Luck, min: 0, default: 7 } } }
abilities:
  - id: lucky
    name: Lucky
    reactions: [{ id: spend-luck, label: Spend Luck, when: after, if: $actor.luck, do: [{ lose: { luck: 1 } }, { set-total: 12 }] }]
  - { id: steady, name: Steady, modifiers: [{ stats: [grit], counts: { miss: weak-hit } }] }
  - { id: expert, name: Expert, offers: [{ once: session, do: { automatic: strong-hit } }] }
moves:
  - { id: endure, name: Endure, trigger: When you hold on, roll: +Grit, 10+: { hold: 3 }, 7-9: { hold: 1 } }
examples:
  - { name: Luck, characters: { a: { abilities: [lucky] } }, move: endure, dice: [1, 1], picks: [spend-luck], expect: { a: { luck: 6, hold: 3 } } }
  - { name: Steady, characters: { a: { abilities: [steady] } }, move: endure, dice: [1, 1], expect: { a: { hold: 1 } } }
  - { name: Expert, characters: { a: { abilities: [expert] } }, move: endure, picks: [expert], expect: { a: { hold: 3 } } }
`);
});

test('your action die is a 4', () => {
  onStarforge(`
abilities: [{ id: drilled, name: Drilled, offers: [{ moves: [face-danger], do: { preset-die: 4 } }] }]
examples:
  - name: Only the challenge dice are rolled, and 4 + 1 beats two 4s
    characters: { kira: { wits: 1, abilities: [drilled] } }
    move: face-danger
    args: { stat: wits }
    picks: [drilled]
    dice: [4, 4]
    outcome: strong-hit
`);
});

test('on a 12+; and an outcome that reads the total', () => {
  on2d6(`
moves:
  - { id: charm, name: Charm, trigger: When you charm, roll: slick, 10+: { hold: 1 }, 12+: { hold: 2 }, 6-: { hold: $roll.total } }
examples:
  - { name: An 11, characters: { a: {} }, move: charm, dice: [5, 6], expect: { a: { hold: 1 } } }
  - { name: A 12, characters: { a: {} }, move: charm, dice: [6, 6], expect: { a: { hold: 3 } } }
  - { name: A 5, characters: { a: {} }, move: charm, dice: [2, 3], expect: { a: { hold: 5 } } }
`);
});

test('if you burned momentum; if the action die shows 6', () => {
  onStarforge(`
fields: { character: { glory: { type: number, label: Glory } } }
abilities:
  - id: showy
    name: Showy
    hooks:
      - { on: hit, if: $roll.burned, do: { gain: { glory: 1 } } }
      - { on: roll, if: { is: [$roll.die, 6] }, do: { gain: { glory: 2 } } }
examples:
  - name: A burn
    characters: { kira: { wits: 1, momentum: 8, abilities: [showy] } }
    move: face-danger
    args: { stat: wits }
    dice: [1, 5, 6]
    picks: [burn-momentum]
    expect: { kira: { glory: 1 } }
  - name: A six
    characters: { kira: { wits: 1, abilities: [showy] } }
    move: face-danger
    args: { stat: wits }
    dice: [6, 1, 2]
    expect: { kira: { glory: 2 } }
`);
});

test('damage less armor; halve it, rounding up', () => {
  on2d6(`
fields: { character: { hp: { type: number, label: HP, min: 0, default: 10 }, armor: { type: number, label: Armor } } }
moves:
  - id: brace
    name: Brace
    trigger: When a blow lands
    params: { damage: { type: number, label: How much?, max: 20 } }
    roll: grit
    hit: { lose: { hp: { divide-up: [$damage, 2] } } }
    miss: { lose: { hp: { less: [$damage, $actor.armor] } } }
examples:
  - { name: Half of 5, characters: { a: {} }, move: brace, picks: [5], dice: [4, 4], expect: { a: { hp: 7 } } }
  - { name: 5 less 1, characters: { a: { armor: 1 } }, move: brace, picks: [5], dice: [1, 1], expect: { a: { hp: 6 } } }
  - { name: 1 less 3, characters: { a: { armor: 3 } }, move: brace, picks: [1], dice: [1, 1], expect: { a: { hp: 10 } } }
`);
});

test("roll your class's damage die, and reroll it once", () => {
  on2d6(`
fields: { character: { die: { type: text, label: Damage die, default: d4 } } }
abilities:
  - { id: savage, name: Savage, reactions: [{ id: again, label: Roll it again, dice: damage, do: { reroll: 1 } }] }
moves:
  - { id: strike, name: Strike, trigger: When you strike, do: [{ dice: $actor.die, as: damage }, { hold: $damage }] }
examples:
  - name: A 2 on a d10 becomes a 9
    characters: { a: { die: d10, abilities: [savage] } }
    move: strike
    dice: [2, 9]
    picks: [again]
    expect: { a: { hold: 9 } }
`);
});

test('roll a pool of d6 and read the highest', () => {
  on2d6(`
rolls:
  - { id: pool, name: Action roll, usual: yes, dice: "{pool}d6kh1", empty: 2d6kl1, weak-hit: 4, strong-hit: 6, critical: twice }
moves:
  - { id: prowl, name: Prowl, trigger: When you prowl, roll: slick, critical: { hold: 1 } }
examples:
  - { name: Three dice, characters: { a: { slick: 3 } }, move: prowl, dice: [1, 5, 3], outcome: weak-hit }
  - { name: Two sixes, characters: { a: { slick: 2 } }, move: prowl, dice: [6, 6], outcome: critical }
  - { name: No dice, characters: { a: { slick: 0 } }, move: prowl, dice: [6, 3], outcome: miss }
`);
});

test('raise one stat and lower another, as picked; roll +bonds with the target; start a named clock', () => {
  on2d6(`
fields:
  character: { bonds: { type: record, label: Bonds, of: { type: number, min: 0, max: 3 } } }
  crew:
    clocks:
      type: list
      label: Clocks
      of: { type: record, fields: { name: { type: text }, size: { type: number }, filled: { type: number, cap: size } } }
moves:
  - id: change
    name: Change
    trigger: When you are no longer who you were
    params:
      up: { type: choice, label: Which stat rises?, from: $stats }
      down: { type: choice, label: Which falls?, options: [slick, grit] }
    do: [{ gain: { $up: 1 } }, { lose: { $down: 1 } }]
  - id: aid
    name: Aid
    trigger: When you help a friend
    params: { target: { type: choice, label: Whom?, from: $allies } }
    roll: $actor.bonds.$target
    hit: { gain: { bonds.$target: 1 } }
  - id: start-a-clock
    name: Start a Clock
    trigger: When trouble is on its way
    by: gm
    params: { title: { type: text, label: What is coming? } }
    do: { add-to: { clocks: { name: $title, size: 4 } } }
  - id: tick
    name: Tick
    trigger: When it comes closer
    by: gm
    params: { clock: { type: choice, label: Which clock?, from: $crew.clocks } }
    do: { gain: { clocks.$clock.filled: 2 } }
examples:
  - { name: Change, characters: { a: {} }, move: change, picks: [slick, grit], expect: { a: { slick: 1, grit: -1 } } }
  - name: Two bonds make a 5 a 7
    characters: { a: { bonds: { b: 2 } }, b: {} }
    move: aid
    actor: a
    dice: [2, 3]
    expect: { a: { bonds: { b: 3 } } }
  - { name: With no bonds it is +0, characters: { a: {}, b: {} }, move: aid, actor: a, dice: [3, 3], outcome: miss }
  - { name: Start, move: start-a-clock, picks: [Flood], expect: { crew: { clocks: [{ name: Flood, size: 4, filled: 0 }] } } }
  - name: A clock stops when it is full
    crew: { clocks: [{ name: Fire, size: 6 }, { name: Flood, size: 4, filled: 3 }] }
    move: tick
    picks: [Flood]
    expect: { crew: { clocks: [{ filled: 0 }, { filled: 4 }] } }
`);
});

test('while it is not broken; when an ally rolls; hold for this move alone; +1 against that foe', () => {
  on2d6(`
fields:
  character: { broken: { type: flag, label: Scope broken } }
  foe: { hp: { type: number, label: HP } }
abilities:
  - { id: scope, name: Scope, if: { not: $actor.broken }, modifiers: [{ moves: [shoot], add: 1 }] }
  - { id: mentor, name: Mentor, hooks: [{ on: miss, to: allies, do: { forward: 1, on: $roller } }] }
moves:
  - id: shoot
    name: Shoot
    trigger: When you fire
    params: { target: { type: choice, label: At whom?, from: $foes } }
    roll: slick
  - id: study
    name: Study
    trigger: When you watch a foe
    params: { target: { type: choice, label: Whom?, from: $foes } }
    do: [{ hold: 2, with: { for: study } }, { forward: 1, with: { against: $target } }]
  - id: recall
    name: Recall
    trigger: When you use what you saw
    needs: { can: { spend-hold: 1, with: { for: study } } }
    do: { spend-hold: 1, with: { for: study } }
examples:
  - { name: Whole, characters: { a: { abilities: [scope] } }, foes: { x: {} }, move: shoot, dice: [3, 3], outcome: weak-hit }
  - { name: Broken, characters: { a: { abilities: [scope], broken: yes } }, foes: { x: {} }, move: shoot, dice: [3, 3], outcome: miss }
  - name: A mentor helps after a miss
    characters: { a: {}, b: { abilities: [mentor] } }
    foes: { x: {} }
    move: shoot
    actor: a
    dice: [1, 1]
    expect: { a: { modifiers: [{ source: Mentor, add: 1 }] }, b: { modifiers: [] } }
  - name: Study
    characters: { a: {} }
    foes: { x: {} }
    move: study
    expect: { a: { hold: 0, holdFor: { study: 2 }, modifiers: [{ against: x }] } }
  - { name: Its hold is spent, characters: { a: { holdFor: { study: 2 } } }, move: recall, expect: { a: { holdFor: { study: 1 } } } }
  - { name: Other hold will not do, characters: { a: { hold: 3 } }, move: recall, refused: yes }
  - name: Against that foe
    characters: { a: { modifiers: [{ source: Study, add: 1, against: x }] } }
    foes: { x: {}, y: {} }
    move: shoot
    target: x
    dice: [3, 3]
    outcome: weak-hit
  - name: Against another
    characters: { a: { modifiers: [{ source: Study, add: 1, against: x }] } }
    foes: { x: {}, y: {} }
    move: shoot
    target: y
    dice: [3, 3]
    outcome: miss
`);
});

test('modifiers total at most +3', () => {
  on2d6(`
settings: { modifierLimit: 3 }
moves: [{ id: dash, name: Dash, trigger: When you dash, roll: slick, modifiers: [{ add: 2 }] }]
examples: [{ name: 6 + 3 + 2 is 9, characters: { a: { slick: 3 } }, move: dash, dice: [3, 3], outcome: weak-hit }]
`);
});

test("a hook reads a reaction's variable", () => {
  on2d6(`
abilities:
  - id: reckless
    name: Reckless
    reactions: [{ id: all-in, label: Go all in, when: before, do: { let: { bold: true } } }]
    hooks: [{ on: hit, if: $bold, do: { hold: 2 } }]
moves: [{ id: dash, name: Dash, trigger: When you dash, roll: slick }]
examples:
  - { name: All in, characters: { a: { abilities: [reckless] } }, move: dash, picks: [all-in], dice: [4, 4], expect: { a: { hold: 2 } } }
  - { name: Careful, characters: { a: { abilities: [reckless] } }, move: dash, dice: [4, 4], expect: { a: { hold: 0 } } }
`);
});
