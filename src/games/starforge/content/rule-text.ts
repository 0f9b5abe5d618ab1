import type { Template } from '../../../core/phrase.js';
import type { MoveText, RuleText } from '../../../format/rule-text.js';

const VOW_RANKS = {
  troublesome: 'Each milestone fills 3 boxes. It is worth 1 experience.',
  dangerous: 'Each milestone fills 2 boxes. It is worth 2 experience.',
  formidable: 'Each milestone fills 1 box. It is worth 3 experience.',
  extreme: 'Each milestone marks 2 ticks, of 4 to a box. It is worth 4 experience.',
  epic: 'Each milestone marks 1 tick, of 4 to a box. It is worth 5 experience.',
} as const satisfies NonNullable<RuleText['options']>[string];

const PRICES: Readonly<Record<string, Template>> = {
  supply: 'Lose 1 to 5 supply.',
  momentum: 'Lose 1 to 5 momentum.',
  'bad-spot': 'Your position adds nothing to your rolls until you Get In Position.',
};

const approach = {
  before: '',
  roll: 'Roll +edge, +heart, +iron, +shadow or +wits, as fits how you go about it.',
} as const satisfies MoveText;

export const ruleText: RuleText = {
  moves: {
    'face-danger': approach,
    'secure-an-advantage': approach,
    'aid-your-ally': {
      ...approach,
      'strong-hit':
        'Your ally chooses 1: +1 on their next action roll that is not a suffer move; +2 momentum. If you are both in the fight, they take initiative.',
    },
    compel: {
      before: '',
      roll: 'Roll +heart to win them over (+1 if you share a bond), +iron to frighten them, or +shadow to deceive them.',
    },
    heal: {
      before: '',
      roll: 'Roll +wits, or to treat yourself, the lower of wits and iron.',
      hit: 'The patient is no longer wounded or dying, and takes +2 health.',
    },
    'enter-the-fray': {
      before:
        'Give each foe a rank, one lower if you have a strong advantage. Cover is sparse (edge +0), cluttered (+1) or obstructed (+2). Then Get In Position.',
    },
    'add-foe': { before: 'Give the foe a rank: troublesome, dangerous, formidable, extreme or epic.' },
    'get-in-position': {
      needs: 'Only in a fight.',
      before: '',
      roll: 'Roll for the position: Taking Cover (+cover), On the Move (+edge), In Close (+iron), Hidden (+shadow) or At a Distance (+wits).',
      hit: 'You take the position. On the Move, you also cross 1 dot of any traversal.',
      miss: 'You are In a Bad Spot. If you already were, Pay the Price.',
    },
    strike: {
      roll: 'Roll with the stat of your position.',
      'strong-hit': 'Inflict your weapon’s harm +1.',
      'weak-hit': 'Inflict your weapon’s harm, and lose initiative.',
    },
    clash: { roll: 'Roll with the stat of your position.', hit: 'Inflict your weapon’s harm.' },
    'turn-the-tide': {
      before:
        'Take initiative, and make an action move at +1. On a hit, take +1 momentum. On a miss, Pay the Price, and make it dire.',
    },
    'end-the-fight': {
      roll: 'Roll against the foe’s progress.',
      hit: 'The foe is defeated.',
      miss: 'Pay the Price, and choose 1: you lose the fight; you beat this foe, at a terrible cost.',
      after: 'The fight is over if no foe is left standing.',
    },
    'endure-harm': {
      before: 'Lose health equal to the harm, and momentum for what health cannot absorb.',
      miss: 'Lose 1 momentum. At 0 health, mark wounded or maimed, or roll on the Endure Harm table.',
    },
    'endure-stress': {
      before: 'Lose spirit equal to the stress, and momentum for what spirit cannot absorb.',
      miss: 'Lose 1 momentum. At 0 spirit, mark shaken or corrupted, or roll on the Endure Stress table.',
    },
    'face-death': {
      before: 'If there is no way to survive, you die with no roll.',
      hit: '',
      'weak-hit':
        'Die after one last noble act, or Swear an Iron Vow (formidable or extreme) for your life. On a hit you live, cursed until it is fulfilled. On a miss you die.',
      miss: 'You die.',
    },
    'face-desolation': {
      'weak-hit':
        'Be lost after one last noble act, or Swear an Iron Vow (formidable or extreme) to stop a doom that you foresee. On a hit you are tormented until it is fulfilled. On a miss you are lost.',
      miss: 'You are lost.',
    },
    'withstand-damage': {
      before:
        'The vehicle loses integrity equal to the damage, and you lose momentum for what it cannot absorb. You may skip the roll, unless it is at 0.',
      roll: 'Roll +integrity.',
      miss: 'Lose 1 integrity or 2 momentum. At 0 integrity, mark the vehicle battered or roll on the Withstand Damage table.',
    },
    'face-a-setback': {
      before:
        'Pay what is left in health, spirit or supply, point for point, or clear as many marks of progress from a vow or a fight.',
    },
    'out-of-supply': {
      needs: '',
      before: 'Mark unprepared. Pay for any more supply that you lose in health, spirit or momentum, point for point.',
    },
    'swear-an-iron-vow': {
      before: 'Write down the vow, and give it a rank.',
      roll: 'Roll +heart, and add 1 if it is sworn to someone you share a bond with.',
    },
    'fulfill-your-vow': { labelsSuffice: true },
    'forsake-your-vow': {
      before:
        'Clear the vow, and Endure Stress by its rank: 1 for troublesome, up to 5 for epic. If it was sworn to someone you share a bond with, Test Your Bond when you meet.',
    },
    'pay-the-price': {
      before:
        'Suffer the most obvious cost, think of two and Ask the Oracle, or roll on the Pay the Price table. It may be harm, stress, damage, supply, momentum, a bad spot, or in the story alone.',
    },
    'ask-the-oracle': {
      before:
        'Roll d100. It is a yes from 11 if almost certain, 26 if likely, 51 at 50/50, 76 if unlikely, and 91 for a small chance. On a match, the answer is extreme, or has a twist.',
    },
  },
  options: {
    'add-foe/rank': {
      troublesome: 'It inflicts 1 harm. Each harm to it fills 3 boxes of progress.',
      dangerous: 'It inflicts 2 harm. Each harm to it fills 2 boxes of progress.',
      formidable: 'It inflicts 3 harm. Each harm to it fills 1 box of progress.',
      extreme: 'It inflicts 4 harm. Each harm to it marks 2 ticks, of 4 to a box.',
      epic: 'It inflicts 5 harm. Each harm to it marks 1 tick, of 4 to a box.',
    },
    'swear-an-iron-vow/rank': VOW_RANKS,
    'swear-an-iron-vow/terms': Object.fromEntries(
      Object.entries(VOW_RANKS).flatMap(([rank, text]) => [
        [rank, text],
        [`${rank}+bond`, text],
      ]),
    ),
    'face-death/rank': { ...VOW_RANKS, refuse: 'You die.' },
    'face-desolation/rank': { ...VOW_RANKS, refuse: 'You are lost, and leave the story.' },
    'face-death/fate': {
      sacrifice: 'You die.',
      bargain: 'Swear an Iron Vow. On a hit you live, cursed until it is fulfilled. On a miss you die.',
    },
    'face-desolation/fate': {
      sacrifice: 'You are lost, and leave the story.',
      bargain: 'Swear an Iron Vow. On a hit you are tormented until it is fulfilled. On a miss you are lost.',
    },
    'face-a-setback/way': {
      exchange: 'Lose 1 health, spirit or supply for each point.',
      progress: 'Clear one mark of progress for each point, at the track’s rank.',
    },
    'pay-the-price/cost': PRICES,
    'pay-the-price/price': {
      ...PRICES,
      oracle: 'Ask the Oracle, at likely odds. Then pick the cost that fits its answer.',
    },
  },
  rows: {
    'endure-harm': {
      dying: '',
      unconscious: 'If you are helpless before a foe who will not spare you, Face Death.',
      reeling: '',
    },
    'withstand-damage': {
      catastrophe: 'It is destroyed. Everyone aboard must Endure Harm or Face Death.',
      doomed: 'It is destroyed. Whoever does not get clear must Endure Harm or Face Death.',
      failing: '',
      part: 'If it already needed one, nothing can save it.',
      crippled: '',
      'rough-ride': 'They each Endure Harm (2) or Endure Stress (2).',
    },
    'pay-the-price': {
      delay: 'Lose 1 to 5 momentum.',
      harmful: 'Endure Harm.',
      stressful: 'Endure Stress.',
      wasteful: 'Lose 1 to 5 supply.',
      worse: '',
      twice: '',
      '*': 'Name the cost.',
    },
  },
  operations: {
    'gain-momentum': { other: '{who} takes +{amount} momentum' },
    'gain-health': { other: '{who} takes +{amount} health' },
    'gain-spirit': { other: '{who} takes +{amount} spirit' },
    'lose-momentum': { other: '{who} loses {amount} momentum' },
    'lose-health': { other: '{who} loses {amount} health, and momentum for what it cannot absorb' },
    'lose-spirit': { other: '{who} loses {amount} spirit, and momentum for what it cannot absorb' },
    'mark-debility': { other: '{who} marks {debility}' },
    'clear-debility': { other: '{who} clears {debility}' },
    'inflict-harm': { other: 'inflict {amount} harm on {who}' },
    'burn-momentum': { you: 'challenge dice below your momentum count as beaten, and it resets' },
    'begin-traversal': { one: { you: 'begin a traversal of 1 dot' } },
    'set-back': { you: 'clear {marks} marks of progress from {track}' },
  },
  queries: { position: 'the value of your position' },
  conditions: {
    'actor.initiative': ['you have initiative', 'you do not have initiative'],
    'actor.inFight': ['you are in a fight', 'you are not in a fight'],
    'actor.badSpot': ['you are In a Bad Spot', 'you are not In a Bad Spot'],
    'actor.wounded': ['you are wounded', 'you are not wounded'],
    'actor.shaken': ['you are shaken', 'you are not shaken'],
    'actor.reeling': ['you are reeling', 'you are not reeling'],
    'actor.unconscious': ['you are unconscious', 'you are conscious'],
    'ship.battered': ['the vehicle is battered', 'the vehicle is not battered'],
    vehicles: ['there is a vehicle', 'there is no vehicle'],
    'standing-foes': ['a foe is still standing', 'no foe is still standing'],
    fighters: ['there is a fight', 'there is no fight'],
  },
};
