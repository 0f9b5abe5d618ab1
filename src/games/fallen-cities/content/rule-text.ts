import type { RuleText } from '../../../format/rule-text.js';

export const ruleText: RuleText = {
  moves: {
    'trait-roll': {
      before:
        'Roll +Alert, +Calm, +Mind, +Body, +Resolve or +Presence. A 10+ is a strong hit, and 7–9 a weak hit. On 6 or less, the GM says what happens.',
    },
    'basic-move': {
      before: 'Make a Trait Roll, with your tags for that move. If a pack defines the move, make it instead.',
    },
    thrifty: { before: 'Add it to the team’s resources, for free.' },
    jinxed: { before: 'It does not happen.' },
    advance: {
      needs: 'Each advancement takes {settings.xpPerAdvancement} XP.',
    },
    'highlight-traits': { before: '' },
    'form-a-squad': {
      roll: 'Roll, and add your lowest Hx with them.',
      'strong-hit': 'They form a squad, which is a Small Team. You direct it.',
      'weak-hit': 'You have yet to sort yourselves out. You are Busy, and take +1 forward to try again.',
    },
    'create-an-opportunity': {
      'strong-hit': 'Say what turns up, and how it helps.',
      'weak-hit':
        'Suffer 1 Stress. What you need is next to a team mate whom the GM names. Tell them in ten words: they act next, and do one thing with it.',
    },
    headshot: { hit: 'A foe who is not major falls, and any group that they were in scatters.' },
    mutate: { before: 'You may burn 10 Rift for a power. Then roll on the Mutation table.' },
    blink: {
      'strong-hit': 'Move to any square.',
      'weak-hit': 'Move to an adjacent square, and take 1 Stress or 1 Rift.',
    },
    'suffer-a-disability': { before: 'The GM names a disability. Write it down.' },
    'pay-a-cost': { before: 'The GM says what it costs you.' },
    'alien-mends': { before: '' },
    'suffer-a-fault': { before: 'Mark the item as jammed, offline or damaged.' },
  },
  operations: {
    'deal-damage': { you: 'deal {amount} damage to {foe}' },
    'take-damage': { other: '{who} takes {amount} damage' },
    slay: { other: '{who} is slain, if not major, and their group breaks up' },
    'write-down': { you: 'write {entry} under {under}' },
  },
  conditions: {
    making: ['the move is {name}', 'the move is not {name}'],
    'roll-has': ['the roll has {source}', 'the roll does not have {source}'],
    'gms-call': ['the move leaves a miss to the GM', 'the move says what a miss brings'],
    'hold-helps': ['your hold could better the outcome', 'your hold could not better the outcome'],
    'on-grid': ['that square is on the grid', 'that square is off the grid'],
    'actor.mustReload': ['you must reload', 'you need not reload'],
    'actor.squadLeader': ['you are in a squad', 'you are in no squad'],
  },
};
