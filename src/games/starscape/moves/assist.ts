import { move } from '../../../format/loose.js';
import { crewmate, gainTrust } from './parts.js';

export const assist = move({
  id: 'assist',
  name: 'Assist',
  trigger: "When you offer to help with a crewmate's poor roll",
  text: 'It is offered as a reaction to any total below 10.',
  group: 'Crew',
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
