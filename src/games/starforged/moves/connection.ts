import type { Template } from '../../../core/phrase.js';
import {
  type Block,
  connection,
  markLegacy,
  momentum,
  move,
  payThePrice,
  progressMove,
  rank,
  recommit,
  reward,
  type Step,
  sharedBy,
} from './define.js';

const group = 'Connection';
const tags = ['connection'];

/** A connection gives no benefit while a vow to prove loyalty to them is open. */
const isTrusted = { 'connection-add': '$connection' } as const;
const UNPROVEN: Template = 'You have yet to prove your loyalty to {track.name}.';

const develop: Step = { move: 'develop-your-relationship', with: { connection: '$connection' } };

const failTest: Step = {
  choose: 1,
  text: 'The relationship is at breaking point. What do you do?',
  key: 'failed',
  options: [
    { id: 'lose', label: 'Let them go, and Pay the Price', do: [{ 'end-track': false }, payThePrice] },
    {
      id: 'prove',
      label: 'Swear a vow to prove your loyalty',
      do: [
        { choose: 1, text: rank.label, options: ['formidable', 'extreme', 'epic'], as: 'rank' },
        { move: 'swear-an-iron-vow', with: { rank: '$rank', connection: '$connection', provesLoyalty: true } },
      ],
    },
  ],
};

const forge: Step[] = [
  ...reward('bonds', '$track.level'),
  {
    choose: 1,
    text: 'How does their influence grow?',
    key: 'influence',
    options: [
      { id: 'bolster', label: 'Bolster it: their aid adds +2', do: { bond: true } },
      {
        id: 'expand',
        label: 'Expand it: they gain a second role',
        do: [
          { ask: 'What is their second role?', as: 'role', type: 'text' },
          { bond: false, with: { secondRole: '$role' } },
        ],
      },
    ],
  },
];

export const newConnection = {
  name: { type: 'text', label: 'Who are they?' },
  role: { type: 'text', label: 'What is their role?' },
  rank,
} as const;

/** What the request did not say is asked only once there is a connection to describe. */
const describe: Block = [
  { if: { not: '$name' }, then: { ask: newConnection.name.label, as: 'name', type: 'text' } },
  { if: { not: '$role' }, then: { ask: newConnection.role.label, as: 'role', type: 'text' } },
  { if: { not: '$rank' }, then: { choose: 1, text: rank.label, options: rank.options, as: 'rank' } },
  {
    'begin-track': 'connection',
    with: { name: '$name', role: '$role', rank: '$rank', sharedBy: '$sharedBy' },
    as: 'connection',
  },
];

export const connectionMoves = [
  move({
    id: 'make-a-connection',
    name: 'Make a Connection',
    trigger: 'When you seek someone out, or someone you know starts to matter',
    group,
    tags,
    params: {
      name: { ...newConnection.name, optional: true },
      role: { ...newConnection.role, optional: true },
      rank: { ...rank, optional: true },
      sharedBy,
    },
    roll: 'heart',
    hit: describe,
    'weak-hit': 'They bring a problem or a demand with them.',
    miss: payThePrice,
  }),
  move({
    id: 'develop-your-relationship',
    name: 'Develop Your Relationship',
    trigger: 'When something draws you and a connection closer',
    group,
    tags,
    params: { connection },
    needs: { that: { any: [{ not: '$track.bonded' }, isTrusted] }, else: UNPROVEN },
    do: {
      if: '$track.bonded',
      then: {
        roll: '$rank-bonus',
        'strong-hit': [
          markLegacy('bonds', 2),
          {
            if: { all: ['$match', { below: ['$track.level', 5] }] },
            then: [
              { ask: 'Does their rank rise by one?', as: 'rises', type: 'flag' },
              { if: '$rises', then: { 'raise-rank': true } },
            ],
          },
        ],
        'weak-hit': momentum(2),
        miss: 'Nothing lasting comes of it.',
      },
      else: { 'mark-progress': 1 },
    },
  }),
  move({
    id: 'test-your-relationship',
    name: 'Test Your Relationship',
    trigger: 'When events put a connection under strain',
    group,
    tags,
    params: { connection, indifferent: { type: 'flag', label: 'Are you past caring?', optional: true } },
    do: [{ doubt: false }, { if: '$indifferent', then: [failTest, { stop: true }] }],
    roll: 'heart',
    modifiers: [{ source: 'Bond', if: { all: ['$track.bonded', isTrusted] }, add: 1 }],
    hit: develop,
    'weak-hit': 'The strain leaves a demand or a problem behind.',
    miss: failTest,
  }),
  move({
    id: 'forge-a-bond',
    name: 'Forge a Bond',
    trigger: 'When a connection is ready to become something more',
    group,
    tags: [...tags, 'progress'],
    params: { connection },
    needs: [
      { that: { not: '$track.bonded' }, else: 'You already share a bond with {track.name}.' },
      { that: isTrusted, else: UNPROVEN },
    ],
    ...progressMove,
    'strong-hit': forge,
    'weak-hit': {
      choose: 1,
      text: 'They want something of you first. What do you do?',
      key: 'request',
      options: [
        { id: 'do', label: 'Do it', do: forge },
        {
          id: 'swear',
          label: 'Swear to do it',
          do: [{ move: 'swear-an-iron-vow', with: { connection: '$connection' } }, ...forge],
        },
        { id: 'refuse', label: 'Refuse, and go without the bond' },
      ],
    },
    miss: {
      choose: 1,
      text: 'You learn something that sets you against each other. What do you do?',
      key: 'undone',
      options: [
        { id: 'recommit', label: 'Stay with it: lose progress, and raise the rank', do: recommit },
        { id: 'part', label: 'Part ways', do: { 'end-track': false } },
      ],
    },
  }),
];
