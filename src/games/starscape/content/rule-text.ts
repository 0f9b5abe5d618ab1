import type { RuleText } from '../../../format/rule-text.js';

export const ruleText: RuleText = {
  moves: {
    connect: {
      roll: 'Roll with no stat. Add 1 more if you have {settings.trusted} or more Trust.',
      hit: 'If they are receptive, you each say what has eased, and clear a Condition. If not, you each say what this taught you, and gain 1 XP.',
      'strong-hit': 'Also gain 1 Trust, or clear a Condition.',
      after: '',
    },
    'trust-me': {
      needs: '',
      before: 'Wager up to 3 Trust.',
      roll: 'Roll, and add your wager.',
      hit: 'The crew votes. If they follow you, take back your wager, gain 1 Trust, and you all clear a Condition. If not, lose your wager, mark a Condition, and you all gain 1 XP.',
      'strong-hit': 'Also gain 1 more Trust if they follow you, or 2 more XP if they do not.',
      miss: 'The plan comes out badly: say how. Lose your wager, mark a Condition, and gain 1 XP.',
      after: '',
    },
    confront: {
      before:
        'Say what you want: that they grant you were right, take the blame, say sorry, or promise something definite. One is free; wager 1 Trust on each further one. Play it out, and take back the wagers on what they give. You both clear a Condition for each that they give, and both mark a Condition and gain 1 XP for each that they refuse. If they refuse none, you both gain 1 Trust.',
    },
    assist: {
      before:
        'If they accept, wager 1 Trust and roll 1d6 in place of their lower die. If the total rises, take back your wager and gain 1 Trust. If not, lose it.',
    },
    'prove-your-worth': {
      'strong-hit': 'You pull it off cleanly. A crewmate of your choice takes Advantage forward.',
      labelsSuffice: true,
    },
    'force-is-necessary': { needs: '', before: 'Attacking a crewmate burns 1 Trust.', labelsSuffice: true },
    'assess-a-being': { labelsSuffice: true },
    teamwork: { before: 'Each of you puts as much Trust in the pool as you like.' },
    'use-the-pool': {
      before: 'Spend 1 Trust from the pool to clear a Condition, or to bring something helpful into the story.',
    },
    'end-teamwork': {
      before:
        'If it failed, the pool is lost. If it worked, what is left is open to all, and each Trust that you put in clears a Condition or gives 1 XP.',
    },
    'reward-the-team': { before: 'Each Trust that you put in the pool clears a Condition or gives 1 XP.' },
  },
  options: {
    'connect/extra': { '*': '' },
    'assess-a-being/questions': { feeling: '' },
    'prove-your-worth/cost': {
      disadvantage: 'A crewmate of your choice takes Disadvantage forward.',
      damage: 'Mark a damage box of a ship system of your choice.',
    },
    'force-is-necessary/cost': {
      advantage: 'A crewmate takes Advantage forward. For anyone else, the GM says how.',
      endanger: 'You say which crewmate.',
    },
  },
  operations: {
    'mark-condition': {
      other: '{who} marks {amount} Conditions',
      one: { you: 'mark a Condition', other: '{who} marks a Condition' },
    },
    'clear-condition': {
      other: '{who} clears {amount} Conditions',
      one: { you: 'clear a Condition', other: '{who} clears a Condition' },
    },
  },
  conditions: {
    'plan-under-way': ['a plan is under way', 'no plan is under way'],
    'roll-can-rise': ['the roll is short of its best result', 'the roll has its best result'],
    'actor.conditions': ['you have a Condition', 'you have no Condition'],
  },
};
