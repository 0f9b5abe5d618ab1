import { move } from './define.js';
import { both, crewmate, DEMANDS, gainTrust, hasCrewmate, markCondition } from './parts.js';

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
    as: 'extra',
    from: '$conditions-to-clear',
    options: [
      { id: 'trust', label: '+1 Trust', do: gainTrust },
      {
        id: 'clear',
        label: 'Clear a Condition',
        if: { not: '$conditions-to-clear' },
        needs: { that: '$actor.conditions', else: '{actor.name} has no Condition to clear.' },
        do: { 'clear-condition': 1 },
      },
    ],
  },
  after: { if: { includes: ['$actor.marked', '$extra'] }, then: { 'clear-named': ['$extra'] } },
});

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
    { 'count-the-vote': '$followed', with: { wager: '$wager', voters: '$present' } },
  ],
  'strong-hit': { if: '$followed', then: gainTrust, else: { gain: { xp: 2 } } },
  miss: ['The plan comes out badly. Say how.', { 'lose-wager': '$wager' }, markCondition, { gain: { xp: 1 } }],
  after: {
    if: { 'teamwork-open': '$followed' },
    then: [
      { ask: 'Does the plan give three or more of you a task?', type: 'flag', as: 'teamwork' },
      { if: '$teamwork', then: { move: 'teamwork' } },
    ],
  },
});

const confront = move({
  id: 'confront',
  name: 'Confront',
  trigger: 'When you take up a grievance with a crewmate',
  group,
  params: {
    demand: {
      type: 'choice',
      label: 'Whom do you confront, and what do you want most, at no cost?',
      from: '$demands',
      if: { all: ['$settings.fewerQuestions', '$demands', { is: ['$target', null] }, { is: ['$free', null] }] },
    },
    target: { ...crewmate, if: { not: '$demand' }, default: { 'demanded-of': '$demand' } },
    free: {
      type: 'choice',
      label: 'What do you want most? It costs nothing.',
      options: DEMANDS,
      if: { not: '$demand' },
      default: { 'outcome-demanded': '$demand' },
    },
    extra: {
      type: 'choice',
      label: 'What else do you want? Wager 1 Trust on each.',
      count: [0, '$actor.trust'],
      default: [],
      why: 'Each outcome besides the free one takes a wager of 1, and {actor.name} holds {actor.trust} Trust.',
      options: DEMANDS.map((outcome) => ({ ...outcome, if: { 'costs-a-wager': outcome.id } })),
    },
  },
  do: [
    { wager: { count: '$extra' } },
    {
      choose: [0, 4],
      text: 'Play it out. Which of these does {target.name} give {actor.name}?',
      who: '$target',
      options: DEMANDS.map((outcome) => ({ ...outcome, if: { demanded: outcome.id } })),
      as: 'met',
    },
    { 'settle-confrontation': '$met', with: { extra: '$extra' } },
  ],
});

const assist = move({
  id: 'assist',
  name: 'Assist',
  trigger: "When you offer to help with a crewmate's poor roll",
  text: 'It is offered as a reaction to any total below 10.',
  group,
  by: 'chain',
  params: { target: { ...crewmate, from: '$roll.actor', none: 'Nobody is rolling.' } },
  do: [
    {
      ask: "Does {target.name} accept {actor.name}'s help?",
      type: 'flag',
      who: '$target',
      default: true,
      as: 'accepted',
    },
    {
      if: { all: ['$accepted', '$actor.trust'] },
      then: [
        { wager: 1 },
        { dice: '1d6', text: 'Roll a die to Assist.', as: 'face' },
        { 'lend-die': '$face', as: 'helped' },
        { if: '$helped', then: [{ 'return-wager': 1 }, gainTrust], else: { 'lose-wager': 1 } },
      ],
    },
  ],
});

export const crewMoves = [connect, trustMe, confront, assist];
