import { NEW_FOE } from '../operations/conditions.js';
import { move, type OptionSpec } from './define.js';
import { gainTrust, hasCrewmate, markCondition, withCrewmate } from './parts.js';

const group = 'Action';

const hurt: OptionSpec = { id: 'condition', label: 'It hurts or rattles you: mark a Condition', do: markCondition };

const proveYourWorth = move({
  id: 'prove-your-worth',
  name: 'Prove Your Worth',
  trigger: 'When you act under pressure',
  group,
  roll: 'courage',
  'strong-hit': [
    'You pull it off cleanly.',
    ...withCrewmate('Who takes Advantage from it?', 'advantage', { advantage: 'forward', on: '$crewmate' }),
  ],
  critical: gainTrust,
  'weak-hit': {
    choose: 1,
    text: 'You pull it off. At what cost?',
    key: 'cost',
    options: [
      hurt,
      {
        id: 'disadvantage',
        label: 'A crewmate is left exposed, and has Disadvantage on their next roll',
        needs: hasCrewmate,
        do: withCrewmate('Who is left exposed?', 'disadvantage', { disadvantage: 'forward', on: '$crewmate' }),
      },
      {
        id: 'damage',
        label: 'Something aboard breaks: mark a damage box',
        needs: { that: '$working-ships', else: 'There is no ship with a damage box left to mark.' },
        do: [
          { choose: 1, text: 'Which ship?', from: '$working-ships', as: 'ship' },
          { if: '$ship', then: { choose: 1, text: 'Which system?', from: '$working-systems', as: 'system' } },
          { if: '$system', then: { 'damage-ship': '$system' } },
        ],
      },
    ],
  },
});

const forceIsNecessary = move({
  id: 'force-is-necessary',
  name: 'Force Is Necessary',
  trigger: 'When you try to hurt someone',
  group,
  params: { target: { type: 'choice', label: 'Whom do you attack? A crewmate costs 1 Trust.', from: '$opponents' } },
  needs: {
    that: { 'may-attack': '$target' },
    else: 'Attacking a crewmate burns 1 Trust, and {actor.name} has none.',
  },
  do: [
    { attack: '$target' },
    {
      if: { is: ['$target', NEW_FOE] },
      then: [
        { ask: 'Who is it?', type: 'text', default: 'Opponent', as: 'name' },
        { 'add-opponent': '$name', as: 'target' },
      ],
    },
  ],
  roll: 'body',
  'strong-hit': { 'mark-condition': 2, on: '$target' },
  'weak-hit': [
    { 'mark-condition': 1, on: '$target' },
    {
      choose: 1,
      text: 'The blow lands. At what cost?',
      key: 'cost',
      options: [
        hurt,
        {
          id: 'advantage',
          label: 'Your opponent gets the upper hand',
          do: {
            if: { includes: ['$allies', '$target'] },
            then: { advantage: 'forward', on: '$target' },
            else: { note: '{target.name} has the upper hand. The GM says how.', event: 'upper-hand' },
          },
        },
        {
          id: 'loss',
          label: 'Something that matters is lost or broken',
          do: { note: '{actor.name} says what is lost or broken.', event: 'loss' },
        },
        {
          id: 'endanger',
          label: 'A crewmate is put at risk',
          needs: hasCrewmate,
          do: withCrewmate('Who is at risk?', 'endanger', { note: '{crewmate.name} is at risk.', event: 'endangered' }),
        },
        {
          id: 'threat',
          label: 'A fresh threat shows itself',
          do: { note: 'The GM brings in a fresh threat.', event: 'new-threat' },
        },
      ],
    },
  ],
  miss: { 'mark-condition': 2 },
});

const influence = move({
  id: 'influence',
  name: 'Influence',
  trigger: 'When you try to talk someone outside the crew into something',
  group,
  params: {
    target: { type: 'choice', label: 'Whom?', from: '$foes', optional: true, why: 'It cannot sway a crewmate.' },
  },
  roll: 'savvy',
  'strong-hit': 'They go along with it.',
  'weak-hit': ['They go along with it, if you meet their price.', markCondition],
});

export const actionMoves = [proveYourWorth, forceIsNecessary, influence];
