import { move } from '../../../format/loose.js';
import { MIN_TEAM } from '../reducers/teamwork.js';
import { both, crewmate, gainTrust, hasCrewmate, markCondition } from './parts.js';

const group = 'Crew';

const statements = [
  { id: 'responsibility', label: 'You own up or say sorry' },
  { id: 'rapport', label: 'You draw on what you know of their life' },
  { id: 'gift', label: 'You offer what they wish for' },
  { id: 'vulnerable', label: 'You let your guard down' },
] as const;

const connect = move({
  id: 'connect',
  name: 'Connect',
  trigger: 'When you reach out to a crewmate, or tend to them',
  group,
  params: {
    target: crewmate,
    statements: {
      type: 'choice',
      label: 'Which are true? Each adds 1.',
      count: [0, 4],
      options: statements,
      default: [],
    },
  },
  roll: 0,
  modifiers: [
    ...statements.map(({ id }) => ({ source: id, add: 1, if: { includes: ['$statements', id] } })),
    { source: 'trusted', add: 1, if: { 'at-least': ['$actor.trust', '$settings.trusted'] } },
  ],
  hit: [
    { ask: '{target.name} hears {actor.name} out. Are they receptive?', type: 'flag', who: '$target', as: 'receptive' },
    {
      if: '$receptive',
      then: ['Each of you says what has eased.', { 'clear-condition': 1, on: both }],
      else: ['Each of you says what this taught you.', { gain: { xp: 1 }, on: both }],
    },
  ],
  'strong-hit': {
    choose: 1,
    text: 'What more does it bring?',
    key: 'extra',
    options: [
      { id: 'trust', label: '+1 Trust', do: gainTrust },
      {
        id: 'clear',
        label: 'Clear a Condition',
        needs: { that: '$actor.conditions', else: '{actor.name} has no Condition to clear.' },
        do: { 'clear-condition': 1 },
      },
    ],
  },
});

const setback = [{ 'lose-wager': '$wager' }, markCondition, { gain: { xp: 1 } }];

const trustMe = move({
  id: 'trust-me',
  name: 'Trust Me',
  trigger: 'When you ask the crew to follow your plan at a moment that matters',
  group,
  params: {
    present: { ...crewmate, label: 'Who hears the plan?', count: [1, 1000], optional: true, default: '$allies' },
    wager: {
      type: 'number',
      label: 'How much Trust do you wager? Each point adds 1.',
      max: { lowest: [3, '$actor.trust'] },
      default: 0,
      why: 'A wager is 3 at most, and {actor.name} holds {actor.trust} Trust.',
    },
  },
  needs: hasCrewmate,
  do: { wager: '$wager' },
  roll: 0,
  modifiers: [{ source: 'wager', add: '$wager' }],
  hit: [
    { ask: "Do you follow {actor.name}'s lead?", type: 'flag', who: '$present', key: 'vote', as: 'followed' },
    {
      if: '$followed',
      then: [
        { 'return-wager': '$wager' },
        gainTrust,
        { 'clear-condition': 1 },
        { 'clear-condition': 1, on: '$present' },
      ],
      else: [...setback, { gain: { xp: 1 }, on: '$present' }],
    },
  ],
  'strong-hit': { if: '$followed', then: gainTrust, else: { gain: { xp: 2 } } },
  miss: ['The plan comes out badly. Say how.', ...setback],
  after: {
    if: { all: ['$followed', { not: '$plan-under-way' }, { 'at-least': [{ count: '$everyone' }, MIN_TEAM] }] },
    then: [
      { ask: 'Does the plan give three or more of you a task?', type: 'flag', as: 'teamwork' },
      { if: '$teamwork', then: { move: 'teamwork' } },
    ],
  },
});

export const crewMoves = [connect, trustMe];
