import { start } from 'starmoves';
import { starforged } from 'starmoves/starforged';
import { describe, expect, test } from 'vitest';
import { deeds } from '../../../../src/games/starforged/content/assets/deeds.js';
import { deckExamples, examples, MATCH, MISS, STRONG, stateOf, track, WEAK } from '../support.js';
import { kira } from './situations.js';
import { bring, fight, holding } from './support.js';

const danger = { move: 'face-danger', args: { stat: 'iron' } };
const compel = { move: 'compel', args: { stat: 'heart' } };
const stress = { move: 'endure-stress', args: { amount: 1, resist: true } };
const ground = { move: 'gain-ground', args: { stat: 'iron' } };
const decide = { move: 'take-decisive-action' };
const swear = (rank) => ({ move: 'swear-an-iron-vow', args: { name: 'Atone', rank } });
const buy = (ability) => ({ move: 'advance', args: { ability } });

/** A miss, of which every die is then rolled again. */
const again = (reaction, dice, ...picks) => ({
  dice: [...MISS, ...dice],
  picks: [reaction, ['1', '2', '3'], ...picks],
});

const friend = (bonded) => ({ crew: { connections: [track('vesna', 'dangerous', 32, { bonded })] } });
const vowOf = (swornBy, ...marks) => ({ crew: { vows: [track('atone', 'extreme', 32, { swornBy, marks })] } });
const atoning = (id = 'oathbreaker') => ({
  ...holding(id, { 'oathbreaker-sworn': true }),
  ...vowOf('kira', 'redemption'),
});
const havens = {
  'vanguard-havens': [
    { name: 'Cave', bonus: 1 },
    { name: 'St. Ives', bonus: 2 },
  ],
};
const seek = { ...holding('vanguard', { discoveriesLegacy: 24 }), move: 'seek-a-haven' };

deckExamples(deeds, {
  bonded: [
    { ...bring('bonded'), move: 'hearten', ...again('bonded-reroll', STRONG), ...kira({ momentum: 3 }) },
    { ...bring('bonded'), move: 'sojourn', ...again('bonded-reroll', WEAK, 'none'), ...kira({ momentum: 2 }) },
    { ...bring('bonded'), ...friend(true), move: 'develop-your-relationship', dice: STRONG, ...kira({ momentum: 3 }) },
    {
      ...bring('bonded'),
      ...friend(true),
      move: 'test-your-relationship',
      dice: [STRONG, MISS],
      ...kira({ momentum: 3 }),
    },
    { ...bring('bonded'), ...friend(false), move: 'test-your-relationship', refused: true },
  ],
  'bonded-2': [
    { ...bring('bonded-2'), move: 'set-a-course', dice: [1, 1, 2], score: 8, ...kira({ bondsLegacy: 0 }) },
    { ...bring('bonded-2'), move: 'set-a-course', dice: MATCH, ...kira({ bondsLegacy: 2 }) },
  ],
  'bonded-3': [
    { ...holding('bonded-3'), ...danger, ...again('bonded-3', STRONG), ...kira({ momentum: 3, shaken: false }) },
    { ...holding('bonded-3'), ...danger, dice: MISS, picks: ['story'], ...kira({ shaken: false }) },
    {
      ...holding('bonded-3'),
      ...danger,
      ...again('bonded-3', MISS, 'story', 'shaken'),
      ...kira({ shaken: true, traumatized: false }),
    },
    {
      ...holding('bonded-3', { shaken: true }),
      ...danger,
      ...again('bonded-3', MISS, 'story'),
      ...kira({ traumatized: true }),
    },
    {
      ...holding('bonded-3', { shaken: true, traumatized: true }),
      ...danger,
      ...again('bonded-3', [...MISS, ...STRONG], 'story'),
      moves: ['pay-the-price', 'face-desolation'],
    },
  ],
  homesteader: [
    {
      ...bring('homesteader'),
      ...swear('formidable'),
      ...again('homesteader-reroll', WEAK),
      expect: { kira: { bondsLegacy: 1 }, crew: { vows: [{ marks: ['home'] }] } },
    },
    { ...bring('homesteader'), ...swear('dangerous'), refused: true },
    {
      ...holding('homesteader'),
      ...vowOf('kira', 'home'),
      move: 'fulfill-your-vow',
      dice: [1, 9],
      picks: ['settle'],
      ...kira({ bondsLegacy: 2 }),
    },
    {
      ...holding('homesteader'),
      ...vowOf('kira'),
      move: 'fulfill-your-vow',
      dice: [1, 2],
      ...kira({ bondsLegacy: 0 }),
    },
  ],
  'homesteader-2': [
    {
      ...holding('homesteader-2'),
      move: 'sojourn',
      picks: ['homesteader-brief', 'none'],
      outcome: 'weak-hit',
      ...kira({ momentum: 2 }),
    },
    {
      ...holding('homesteader-2'),
      move: 'sojourn',
      dice: WEAK,
      picks: ['homesteader-stay', 'none'],
      score: 9,
      ...kira({ momentum: 3 }),
    },
  ],
  'homesteader-3': {
    ...holding('homesteader-3'),
    move: 'set-a-course',
    dice: [4, 9, 9, 5],
    picks: ['homesteader-3'],
    outcome: 'strong-hit',
  },
  marked: [
    { ...bring('marked'), ...compel, dice: STRONG, score: 9, ...kira({ bondsLegacy: 0 }) },
    {
      ...bring('marked'),
      move: 'make-a-connection',
      args: { name: 'Vesna', role: 'Pilot', rank: 'dangerous' },
      dice: MATCH,
      score: 9,
      ...kira({ bondsLegacy: 2 }),
    },
  ],
  'marked-2': [
    { ...holding('marked-2'), ...danger, ...again('marked-2', STRONG), ...kira({ 'marked-clock': 0 }) },
    {
      ...holding('marked-2', { 'marked-clock': 4 }),
      ...danger,
      ...again('marked-2', MISS, 'story'),
      ...kira({ 'marked-clock': 5, abilities: ['marked', 'marked-2'] }),
      next: { ...danger, ...again('marked-2', MISS, 'story'), ...kira({ 'marked-clock': 0, abilities: [] }) },
    },
  ],
  'marked-3': {
    ...fight('in-control', bring('marked-3')),
    ...ground,
    ...again('marked-reroll', WEAK, 'momentum'),
    expect: { crew: { objectives: [{ ticks: 4 }] } },
    next: { ...ground, use: ['marked-3'], refused: true },
  },
  oathbreaker: [
    {
      kira: { forsookVow: true, xp: 3, momentum: 10 },
      ...buy('oathbreaker'),
      ...kira({ momentum: 9, momentumMax: 9, momentumReset: 1 }),
    },
    { ...bring('oathbreaker'), ...swear('formidable'), refused: true },
    {
      ...bring('oathbreaker'),
      ...swear('extreme'),
      dice: MISS,
      next: [
        { move: 'reach-a-milestone', ...kira({ momentum: 4 }) },
        { ...swear('epic'), use: ['oathbreaker'], refused: true },
      ],
    },
    { ...holding('oathbreaker'), ...vowOf('kira'), move: 'reach-a-milestone', ...kira({ momentum: 2 }) },
    {
      ...holding('oathbreaker'),
      ...vowOf('kira'),
      move: 'forsake-your-vow',
      picks: ['enemy'],
      ...kira({ abilities: ['oathbreaker'] }),
    },
    {
      ...atoning(),
      move: 'forsake-your-vow',
      picks: ['enemy'],
      ...kira({ abilities: [], otherImpacts: ['Oathbreaker'], momentumMax: 9 }),
    },
    {
      ...atoning(),
      move: 'fulfill-your-vow',
      dice: [9, 10],
      picks: ['forsake', 'enemy'],
      ...kira({ abilities: [], momentumMax: 9 }),
    },
  ],
  'oathbreaker-2': [
    { ...atoning('oathbreaker-2'), use: ['oathbreaker-2'], ...compel, dice: WEAK, score: 9, ...kira({ momentum: 4 }) },
    {
      ...atoning('oathbreaker-2'),
      use: ['oathbreaker-2'],
      ...danger,
      move: 'secure-an-advantage',
      dice: STRONG,
      score: 8,
      ...kira({ momentum: 5 }),
    },
    { ...bring('oathbreaker-2'), ...compel, refused: true },
  ],
  'oathbreaker-3': [
    {
      ...atoning(),
      move: 'fulfill-your-vow',
      dice: [1, 2],
      picks: ['iron'],
      ...kira({ iron: 2, abilities: [], momentumMax: 10, xp: 4 }),
      next: { ...buy('oathbreaker'), refused: true },
    },
    {
      ...atoning(),
      move: 'fulfill-your-vow',
      dice: [1, 9],
      picks: ['settle', 'later'],
      ...kira({ abilities: ['oathbreaker', 'oathbreaker-3'], momentumMax: 9 }),
      next: { move: 'find-redemption', picks: ['wits'], ...kira({ wits: 4, abilities: [] }) },
    },
    {
      ...atoning(),
      tomas: {},
      actor: 'tomas',
      move: 'fulfill-your-vow',
      dice: [1, 2],
      picks: ['iron'],
      expect: { kira: { iron: 2, abilities: [] }, tomas: { iron: 1 } },
    },
  ],
  revenant: [
    {
      ...holding('revenant', { health: 1 }),
      move: 'endure-harm',
      args: { amount: 1 },
      dice: [4, 6, 7, 6],
      picks: ['revenant', 'recover'],
      score: 8,
    },
    { ...holding('revenant', { health: 0 }), move: 'face-death', dice: [4, 7, 8, 6], picks: ['revenant'], score: 9 },
    { ...holding('revenant'), move: 'face-death', dice: STRONG, score: 8 },
  ],
  'revenant-2': [
    // From a bad spot, the weak hit that it would give is still a miss.
    {
      ...fight('bad-spot', holding('revenant-2', { momentum: 7 }), 20),
      ...decide,
      dice: [9, 6],
      picks: ['story'],
      notOffered: ['revenant-2'],
    },
    {
      ...fight('in-control', holding('revenant-2', { momentum: 7 }), 20),
      ...decide,
      dice: [3, 6],
      picks: ['revenant-2', false],
      outcome: 'strong-hit',
      ...kira({ momentum: 3, spirit: 3 }),
    },
    {
      ...fight('in-control', holding('revenant-2', { momentum: 9 }), 20),
      ...decide,
      dice: [9, 6],
      picks: ['revenant-2', 'others-pay', false],
      outcome: 'weak-hit',
      ...kira({ momentum: 2, spirit: 3 }),
    },
    { ...fight('in-control', holding('revenant-2'), 20), ...decide, dice: [1, 2], ...kira({ spirit: 5 }) },
  ],
  'revenant-3': [
    { ...bring('revenant-3'), move: 'gather-information', dice: WEAK, score: 8, ...kira({ momentum: 4 }) },
    { ...bring('revenant-3'), move: 'gather-information', dice: MATCH, ...kira({ momentum: 6 }) },
  ],
  survivor: [
    {
      ...bring('survivor'),
      ...stress,
      ...again('survivor-reroll', STRONG, 'recover'),
      ...kira({ momentum: 2, spirit: 5 }),
    },
    { ...bring('survivor'), ...stress, dice: WEAK, picks: [false], ...kira({ momentum: 1 }) },
  ],
  'survivor-2': [
    {
      ...holding('survivor-2', { momentum: 8 }),
      ...danger,
      dice: [1, 5, 6],
      picks: ['burn-momentum', 'survivor-2', 'quests'],
      ...kira({ questsLegacy: 1, bondsLegacy: 0 }),
    },
    {
      ...holding('survivor-2', { momentum: 8 }),
      ...danger,
      dice: [1, 5, 5],
      picks: ['burn-momentum', 'survivor-2', 'bonds'],
      ...kira({ questsLegacy: 0, bondsLegacy: 2 }),
    },
    {
      ...holding('survivor-2', { momentum: 8 }),
      ...danger,
      dice: [1, 5, 5],
      picks: ['burn-momentum'],
      ...kira({ questsLegacy: 0, bondsLegacy: 0 }),
    },
  ],
  'survivor-3': [
    [{ traumatized: true }, 10, 2],
    [{ permanentlyHarmed: true, wounded: true }, 9, 1],
    [{ traumatized: true, permanentlyHarmed: true }, 9, 1],
    [{ wounded: true }, 9, 1],
  ].map(([impacts, momentumMax, momentumReset]) => ({
    ...holding('survivor', { ...Object(impacts), xp: 2 }),
    ...buy('survivor-3'),
    ...kira({ ...Object(impacts), momentumMax, momentumReset }),
  })),
  vanguard: [
    {
      ...seek,
      dice: [4, 5],
      picks: ['Cave'],
      score: 6,
      next: { move: 'hearten', use: ['vanguard'], dice: [1, 1, 2], score: 5 },
    },
    { ...seek, dice: [5, 6], picks: [''], next: { move: 'hearten', use: ['vanguard'], dice: [1, 1, 2], score: 4 } },
    {
      ...seek,
      dice: [6, 7],
      picks: ['story'],
      moves: ['pay-the-price'],
      next: { move: 'hearten', use: ['vanguard'], refused: true },
    },
    {
      ...bring('vanguard', havens),
      move: 'resupply',
      args: { stat: 'wits' },
      dice: MISS,
      picks: ['St. Ives', 'story'],
      score: 6,
      ...kira({ 'vanguard-havens': [{ name: 'Cave' }] }),
    },
    { ...bring('vanguard', havens), ...danger, refused: true },
  ],
  'vanguard-2': [
    { ...holding('vanguard-2'), move: 'gather-information', dice: MATCH, ...kira({ momentum: 5 }) },
    { ...holding('vanguard-2'), move: 'gather-information', dice: STRONG, ...kira({ momentum: 4 }) },
    { ...holding('vanguard-2'), ...danger, dice: MATCH, ...kira({ momentum: 3 }) },
  ],
  'vanguard-3': { ...bring('vanguard-3'), ...stress, dice: WEAK, picks: [false], score: 9, ...kira({ momentum: 3 }) },
});

describe('a reaction is not offered', () => {
  const idle = (id, fields = {}) => ({ ...holding(id, fields), notOffered: [id] });
  examples({
    'by Bonded 3, on a weak hit': { ...idle('bonded-3'), ...compel, dice: WEAK },
    'by Marked 2, on a progress roll': {
      ...idle('marked-2'),
      ...vowOf('kira'),
      move: 'fulfill-your-vow',
      dice: [9, 10],
      picks: ['forsake', 'enemy'],
    },
    'by Homesteader 3, on a die that equals spirit': {
      ...idle('homesteader-3', { spirit: 1 }),
      move: 'set-a-course',
      dice: MISS,
      picks: ['story'],
    },
    'by Revenant, above 0 health': { ...idle('revenant'), move: 'face-death', dice: MISS },
    'by Revenant 2, when momentum only equals the die': {
      ...fight('in-control', idle('revenant-2', { momentum: 6 }), 20),
      ...decide,
      dice: [3, 6],
      picks: ['others-pay'],
    },
    'by Survivor 2, with no burn': {
      ...idle('survivor-2', { momentum: 8 }),
      ...danger,
      dice: [1, 5, 6],
      picks: ['story'],
    },
  });
});

describe('Advance', () => {
  const thresholds = [
    ['homesteader', 'bondsLegacy', 16],
    ['marked', 'questsLegacy', 20],
    ['vanguard', 'discoveriesLegacy', 24],
  ] as const;
  const opens = (id) => ({ ...buy(id), ...kira({ abilities: [id] }) });
  const after = (id, sheets, ...moves) => ({
    kira: { xp: 3 },
    ...sheets,
    ...buy(id),
    refused: true,
    next: [...moves, opens(id)],
  });

  for (const [id, field, ticks] of thresholds) {
    examples({
      [`${id} is closed at ${ticks - 1} ticks`]: { kira: { xp: 3, [field]: ticks - 1 }, ...buy(id), refused: true },
      [`${id} is open at ${ticks} ticks`]: { kira: { xp: 3, [field]: ticks }, ...opens(id) },
    });
  }

  examples({
    'bonded opens with a bond': after('bonded', friend(false), {
      move: 'forge-a-bond',
      dice: [1, 2],
      picks: ['bolster'],
    }),
    'bonded stays closed if the bond is refused': {
      kira: { xp: 3 },
      ...friend(false),
      move: 'forge-a-bond',
      dice: [1, 9],
      picks: ['refuse'],
      next: { ...buy('bonded'), refused: true },
    },
    'oathbreaker opens with a forsaken vow': after('oathbreaker', vowOf('kira'), {
      move: 'forsake-your-vow',
      picks: ['enemy'],
    }),
    'revenant opens after Face Death': after('revenant', {}, { move: 'face-death', dice: STRONG }),
    'survivor opens when traumatized': after(
      'survivor',
      {},
      { move: 'endure-stress', args: { amount: 5 }, dice: MISS, picks: ['traumatized'] },
    ),
    'survivor opens when permanently harmed': after(
      'survivor',
      {},
      { move: 'endure-harm', args: { amount: 5 }, dice: MISS, picks: ['permanentlyHarmed'] },
    ),
  });

  test('redemption is not for sale', () => {
    const { prompt } = start(starforged, stateOf(holding('oathbreaker', { xp: 9 })), {
      move: 'advance',
      actor: 'kira',
    });
    expect(prompt.options.map(({ id }) => id).filter((id) => id.startsWith('oathbreaker'))).toEqual(['oathbreaker-2']);
  });

  for (const id of ['bonded', 'oathbreaker']) {
    examples({
      [`${id} cannot be taken twice`]: {
        ...holding(id, { xp: 3, forgedBond: true }),
        ...vowOf('kira'),
        move: 'forsake-your-vow',
        picks: ['asset'],
        ...kira({ abilities: [] }),
        next: { ...buy(id), refused: true },
      },
    });
  }
});
