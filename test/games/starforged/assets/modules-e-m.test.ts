import { modulesEToM } from '../../../../src/games/starforged/content/assets/modules-e-m.js';
import { deckExamples, MATCH, MISS, STRONG, WEAK } from '../support.js';
import {
  clash,
  danger,
  decisive,
  ends,
  fitted,
  fray,
  gainGround,
  journey,
  react,
  rerolled,
  strike,
} from './machines.js';

const cargo = (amount) => ({ 'expanded-hold-cargo': amount });
const ammo = (amount) => ({ 'missile-array-ammo': amount });
const charge = (charged, overcharged = false) => ({ 'grappler-charged': charged, 'grappler-overcharged': overcharged });

const resupply = { move: 'resupply', args: { stat: 'heart' }, crew: { supply: 1 }, dice: STRONG };
const ready = { move: 'ready-the-grappler', args: { stat: 'integrity' } };
const runOut = { move: 'sacrifice-resources', args: { amount: 2 }, crew: { supply: 2 } };
const heal = { move: 'heal', args: { stat: 'wits', patient: 'tomas' }, tomas: { health: 1, permanentlyHarmed: true } };

deckExamples(modulesEToM, {
  'engine-upgrade': [
    {
      ...journey('edge'),
      dice: [6, 3, 7],
      score: 8,
      expect: { kira: { momentum: 4 }, crew: { expeditions: [{ ticks: 4 }] } },
    },
    { ...journey('edge'), kira: { momentum: -6 }, dice: MATCH, score: 2, ...ends(-5) },
    { ...journey('edge'), dice: [5, 1, 2], ...ends(3) },
    { ...journey('wits'), dice: STRONG, ...ends(2) },
  ].map((example) => ({ ...fitted('engine-upgrade'), ...example })),
  'engine-upgrade-2': [
    { use: ['engine-upgrade-2'], dice: STRONG, score: 9, ...ends(5) },
    { use: ['engine-upgrade-2'], dice: WEAK, picks: ['control'], ...ends(2) },
    { use: ['engine-upgrade-boost'], dice: WEAK, score: 8, picks: ['control'], ...ends(4) },
  ].map((example) => ({ ...fitted('engine-upgrade-2'), ...fray, ...example })),
  'engine-upgrade-3': [
    { dice: WEAK, picks: ['push-engines', false], outcome: 'strong-hit', ...ends(3, undefined, { integrity: 3 }) },
    {
      dice: [MISS, 1],
      picks: ['push-engines', ['2'], false],
      outcome: 'strong-hit',
      ...ends(3, undefined, { integrity: 3 }),
    },
    {
      dice: [MISS, 9],
      picks: ['push-engines', ['2'], 'story', false],
      outcome: 'miss',
      ...ends(2, undefined, { integrity: 3 }),
    },
    { dice: MISS, picks: ['story'], ...ends(2, undefined, { integrity: 5 }) },
  ].map((example) => ({ ...fitted('engine-upgrade-3'), ...danger, ...example })),

  'expanded-hold': [
    {
      ...fitted('expanded-hold', cargo(2)),
      ...resupply,
      picks: ['supply', 1],
      expect: { crew: { supply: 2 }, kestrel: cargo(3) },
    },
    { ...fitted('expanded-hold', cargo(3)), ...resupply, picks: ['supply'], expect: { crew: { supply: 3 } } },
    { ...fitted('expanded-hold', cargo(2)), move: 'set-a-course', dice: [1, 1, 2], score: 8 },
    { ...fitted('expanded-hold', cargo(2)), ...danger, dice: STRONG, score: 8 },
    {
      ...fitted('expanded-hold', cargo(3)),
      ...runOut,
      picks: [1],
      expect: { crew: { supply: 1, unprepared: false }, kestrel: cargo(2) },
    },
  ],
  'expanded-hold-2': {
    ...fitted('expanded-hold-2', cargo(2)),
    move: 'compel',
    args: { stat: 'heart' },
    dice: [MISS, 3, 6, 5],
    picks: ['sweeten-the-pot'],
    score: 7,
    ...ends(3, undefined, cargo(1)),
  },
  'expanded-hold-3': {
    ...fitted('expanded-hold-3', cargo(3)),
    ...danger,
    use: ['expanded-hold-3'],
    picks: [2],
    dice: [3, 1, 2],
    score: 7,
    ...ends(5, undefined, cargo(1)),
  },

  grappler: [
    { ...ready, dice: [1, 4, 5], score: 6, ...ends(2, undefined, charge(true)), next: { ...ready, refused: true } },
    { ...ready, args: { stat: 'wits' }, dice: WEAK, score: 9, ...ends(1, undefined, charge(true)) },
    { ...ready, dice: MISS, picks: [false], ...ends(2, undefined, { ...charge(false), integrity: 3 }) },
    {
      ...fitted('grappler', charge(true)),
      ...clash,
      use: ['grappler'],
      outcome: 'strong-hit',
      ...ends(2, 8, charge(false)),
    },
    { ...clash, use: ['grappler'], refused: true },
  ].map((example) => ({ ...fitted('grappler'), ...example })),
  'grappler-2': [
    {
      ...fitted('grappler-2'),
      ...ready,
      dice: STRONG,
      picks: [true],
      expect: { crew: { supply: 4 }, kestrel: charge(true, true) },
      next: { ...danger, use: ['grappler'], ...ends(5, undefined, charge(false)) },
    },
    {
      ...fitted('grappler-2'),
      ...ready,
      dice: STRONG,
      picks: [false],
      expect: { crew: { supply: 5 }, kestrel: charge(true) },
    },
    { ...fitted('grappler-2', charge(true, true)), ...strike, use: ['grappler'], ...ends(4, 12) },
    { ...fitted('grappler-2', charge(true, true)), ...fray, use: ['grappler'], ...ends(6, 4) },
  ],
  'grappler-3': [
    {
      ...fitted('grappler-3', charge(true)),
      dice: [8, 2, 5],
      picks: ['grappler-reroll', '1'],
      outcome: 'strong-hit',
      ...ends(3, undefined, charge(false)),
    },
    { ...fitted('grappler-3', charge(true, true)), dice: [6, 2], score: 7, ...ends(5) },
    { ...fitted('grappler-3'), refused: true },
  ].map((example) => ({ ...decisive, use: ['grappler-3'], ...example })),

  'heavy-cannons': [
    { use: ['heavy-cannons'], dice: WEAK, score: 9, ...ends(3, 8) },
    { use: ['heavy-cannons-focus'], dice: WEAK, score: 8, ...ends(1, 12) },
    { use: ['heavy-cannons-focus'], dice: MISS, picks: ['story'], ...ends(1, 0) },
  ].map((example) => ({ ...fitted('heavy-cannons'), ...strike, ...example })),
  'heavy-cannons-2': [
    { dice: WEAK, score: 9, outcome: 'strong-hit', ...ends(2, 12) },
    {
      dice: MISS,
      picks: ['story'],
      next: { move: 'clash', args: { stat: 'edge' }, use: ['heavy-cannons-2'], refused: true },
    },
  ].map((example) => ({ ...fitted('heavy-cannons-2'), ...clash, use: ['heavy-cannons-2'], ...example })),
  'heavy-cannons-3': [
    { move: 'compel', args: { stat: 'iron' }, dice: WEAK, score: 8, ...ends(4) },
    { ...fray, dice: MATCH, ...ends(6) },
    { ...gainGround, dice: WEAK, picks: ['progress'], ...ends(3, 4) },
  ].map((example) => ({ ...fitted('heavy-cannons-3'), use: ['heavy-cannons-3'], ...example })),

  'internal-refit': [
    {
      ...journey('edge', 'dangerous'),
      tomas: { spirit: 3 },
      ...rerolled('internal-refit-reroll', 'spirit'),
      expect: { kira: { momentum: 4 }, tomas: { momentum: 2, spirit: 4 } },
      next: { move: 'undertake-an-expedition', args: { stat: 'edge' }, dice: STRONG, ...ends(4) },
    },
    { ...journey('edge', 'dangerous', { marks: ['under-way'] }), dice: STRONG, ...ends(2) },
    { ...journey('edge', 'troublesome'), dice: STRONG, ...ends(2) },
  ].map((example) => ({ ...fitted('internal-refit'), ...example })),
  'internal-refit-2': [
    { dice: [1, 4, 5], score: 6, expect: { crew: { supply: 1, unprepared: false } } },
    { dice: WEAK, expect: { crew: { supply: 0, unprepared: true } } },
    { dice: MISS, expect: { crew: { supply: 0, unprepared: true } } },
    { args: { amount: 1 }, expect: { crew: { supply: 1 } } },
  ].map((example) => ({ ...fitted('internal-refit-2'), ...runOut, ...example })),
  'internal-refit-3': [
    { ...rerolled('boarders-reroll'), ...ends(7, 0) },
    { dice: MATCH, ...ends(7, 4) },
  ].map((example) => ({
    ...fitted('internal-refit-3', { integrity: 3 }),
    ...fray,
    use: ['internal-refit-3'],
    ...example,
  })),

  medbay: [
    { dice: [3, 7, 8, 6], picks: ['medbay-reroll'], outcome: 'strong-hit' },
    { dice: [4, 7, 8], picks: ['story'], outcome: 'miss' },
  ].map((example) => ({ ...fitted('medbay', { integrity: 4 }), ...heal, ...example })),
  'medbay-2': [
    { dice: STRONG, expect: { tomas: { health: 4, permanentlyHarmed: false } } },
    { dice: WEAK, picks: ['lose-momentum'], expect: { tomas: { health: 4, permanentlyHarmed: true } } },
    {
      kira: { permanentlyHarmed: true },
      args: { stat: 'lower' },
      dice: STRONG,
      expect: { kira: { permanentlyHarmed: false } },
    },
    { args: { stat: 'wits', patient: 'other' }, refused: true },
  ].map((example) => ({ ...fitted('medbay-2'), ...heal, use: ['medbay-2'], ...example })),
  'medbay-3': [
    { ...danger, ...rerolled('surgery-reroll'), ...ends(4) },
    { move: 'gather-information', dice: WEAK, ...ends(4) },
  ].map((example) => ({ ...fitted('medbay-3'), use: ['medbay-3'], ...example })),

  'missile-array': [
    { ...fitted('missile-array'), ...strike, use: ['missile-array'], dice: WEAK, ...ends(2, 12, ammo(4)) },
    {
      ...fitted('missile-array'),
      ...clash,
      use: ['missile-array'],
      dice: MISS,
      picks: ['story'],
      ...ends(2, 0, ammo(4)),
    },
    { ...fitted('missile-array', ammo(0)), ...strike, use: ['missile-array'], refused: true },
    { ...fitted('missile-array'), ...react, use: ['missile-array'], refused: true },
    {
      ...fitted('missile-array', ammo(1)),
      ...resupply,
      picks: ['supply', 2],
      expect: { crew: { supply: 1 }, kestrel: ammo(3) },
    },
  ],
  'missile-array-2': [
    { ...fitted('missile-array-2'), dice: WEAK, score: 9, picks: ['progress'], ...ends(3, 4, ammo(5)) },
    { ...fitted('missile-array-2', ammo(0)), refused: true },
  ].map((example) => ({ ...gainGround, use: ['missile-array-2'], ...example })),
  'missile-array-3': [
    { dice: [3, 8, 2, 5], picks: ['salvo-reroll', '1'], outcome: 'strong-hit', ...ends(3, undefined, ammo(0)) },
    { dice: [4, 8, 9, 1, 2], picks: ['salvo-reroll', ['1', '2']], outcome: 'strong-hit' },
    { dice: [5, 8, 9], picks: ['story'], ...ends(2, undefined, ammo(0)) },
    { ...fitted('missile-array-3', ammo(2)), refused: true },
  ].map((example) => ({ ...fitted('missile-array-3', ammo(4)), ...decisive, use: ['missile-array-3'], ...example })),
});
