import { move } from '../../../format/loose.js';
import type { Param } from '../../../format/questions.js';
import { RANKS } from '../../../ironsworn/progress.js';
import { inFight, payThePrice } from './parts.js';

const group = 'Combat';

const rank = { type: 'choice', label: "What is the foe's rank?", options: RANKS } as const satisfies Param;
const isFirstIn = { not: '$fighters' };

/** The moves that set a fight up: who is in it, and where they stand. */
export const frayMoves = [
  move({
    id: 'enter-the-fray',
    name: 'Enter the Fray',
    trigger: 'When a fight begins, by your choice or not',
    text: 'Whoever enters first sets the foes and the cover. Allies who follow only get in position.',
    group,
    params: {
      rematch: {
        type: 'flag',
        label: 'Do you face the foes of the unfinished fight again?',
        if: { all: [isFirstIn, '$fought-foes'] },
        default: true,
      },
      foes: {
        type: 'number',
        label: 'How many foes are there? A pack counts as one.',
        min: 1,
        max: 10,
        default: 1,
        if: { not: { any: ['$fresh-foes', { all: ['$rematch', '$fought-foes'] }] } },
      },
      advantage: { type: 'flag', label: 'Do you have a strong advantage?', if: isFirstIn, default: false },
      cover: {
        type: 'choice',
        label: 'What cover is there?',
        options: [
          { id: 'sparse', label: 'Sparse: edge +0' },
          { id: 'cluttered', label: 'Cluttered: edge +1' },
          { id: 'obstructed', label: 'Obstructed: edge +2' },
        ],
        if: isFirstIn,
        default: '$crew.cover',
      },
    },
    needs: { that: { not: '$actor.inFight' }, else: '{actor.name} is already in the fight.' },
    do: [
      {
        if: isFirstIn,
        then: [{ 'clear-the-field': true }, { if: { not: '$rematch' }, then: { 'leave-foes-behind': true } }],
      },
      { if: { not: '$standing-foes' }, then: { each: '$foes', do: { move: 'add-foe' } } },
      {
        if: isFirstIn,
        then: [{ if: '$advantage', then: { 'reduce-rank': true, on: '$standing-foes' } }, { set: { cover: '$cover' } }],
      },
      { 'enter-fight': true },
      { move: 'get-in-position' },
    ],
  }),
  move({
    id: 'add-foe',
    name: 'Add Foe',
    trigger: 'When a foe, or a pack of them, appears',
    group,
    by: 'anyone',
    params: { name: { type: 'text', label: 'Who is the foe?', default: 'Foe' }, rank },
    do: { 'add-foe': '$name', with: { rank: '$rank' } },
  }),
  move({
    id: 'get-in-position',
    name: 'Get In Position',
    trigger: 'When you take up a position, hold it, or are driven to another',
    group,
    tags: ['action'],
    params: {
      position: {
        type: 'choice',
        label: 'Which position?',
        options: [
          { id: 'taking-cover', label: 'Taking Cover (+cover)' },
          { id: 'on-the-move', label: 'On the Move (+edge)' },
          { id: 'in-close', label: 'In Close (+iron)' },
          { id: 'hidden', label: 'Hidden (+shadow)' },
          { id: 'at-a-distance', label: 'At a Distance (+wits)' },
        ],
      },
      dots: {
        type: 'number',
        label: 'How many dots is the traversal? 0 for none.',
        max: 3,
        default: 0,
        if: { all: [{ is: ['$position', 'on-the-move'] }, { not: '$actor.traversal' }] },
      },
    },
    needs: [
      inFight,
      {
        that: { any: [{ is: ['$position', 'on-the-move'] }, { not: '$dots' }] },
        else: 'A traversal is made On the Move.',
      },
    ],
    do: { if: '$dots', then: { 'begin-traversal': '$dots' } },
    roll: { position: '$position' },
    hit: { 'take-position': '$position' },
    'strong-hit': { 'gain-momentum': 1 },
    'weak-hit': 'Your position is under threat.',
    miss: { if: '$actor.badSpot', then: payThePrice, else: { 'bad-spot': true } },
  }),
];
