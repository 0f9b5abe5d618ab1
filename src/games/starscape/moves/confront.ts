import { move } from '../../../format/loose.js';
import type { OptionSpec } from '../../../format/questions.js';
import { both, crewmate } from './parts.js';

const outcomes = [
  { id: 'concede', label: 'They grant that you were right' },
  { id: 'admit-fault', label: 'They take the blame' },
  { id: 'apologize', label: 'They say sorry, to you or to another' },
  { id: 'commit', label: 'They promise to do something definite' },
] as const;

function ifWanted(outcome: OptionSpec): OptionSpec {
  return { ...outcome, if: { any: [{ is: ['$free', outcome.id] }, { includes: ['$extra', outcome.id] }] } };
}

export const confront = move({
  id: 'confront',
  name: 'Confront',
  trigger: 'When you take up a grievance with a crewmate',
  group: 'Crew',
  params: {
    target: crewmate,
    free: { type: 'choice', label: 'What do you want most? It costs nothing.', options: outcomes },
    extra: {
      type: 'choice',
      label: 'What else do you want? Wager 1 Trust on each.',
      count: [0, '$actor.trust'],
      default: [],
      why: 'Each outcome besides the free one takes a wager of 1, and {actor.name} holds {actor.trust} Trust.',
      options: outcomes.map((outcome) => ({ ...outcome, if: { not: { is: ['$free', outcome.id] } } })),
    },
  },
  do: [
    { wager: { count: '$extra' } },
    {
      choose: [0, 4],
      text: 'Play it out. Which of these does {target.name} give {actor.name}?',
      who: '$target',
      options: outcomes.map(ifWanted),
      as: 'met',
    },
    {
      each: '$extra',
      as: 'wanted',
      do: { if: { includes: ['$met', '$wanted'] }, then: { 'return-wager': 1 }, else: { 'lose-wager': 1 } },
    },
    { 'clear-condition': { count: '$met' }, on: both },
    { let: { refused: { unmet: '$met', with: { extra: '$extra' } } } },
    {
      if: '$refused',
      then: [
        { 'mark-condition': '$refused', on: both },
        { gain: { xp: '$refused' }, on: both },
      ],
      else: { gain: { trust: 1 }, on: both },
    },
  ],
});
