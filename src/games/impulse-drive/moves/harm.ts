import type { Template } from '../../../core/phrase.js';
import { move } from './define.js';
import { fewerQuestions, oneOf, option, unlessSelf } from './parts.js';

const upkeep = { group: 'Harm and healing', bookkeeping: true } as const;

/** A player's move befalls their own character unless it names another. The game master is asked. */
const sufferer = {
  ...oneOf('Who?', '$crew-members', 'Nobody is left.'),
  if: { is: ['$actor', 'gm'] },
  default: '$actor',
} as const;
const amount = { type: 'number', label: 'How much?', min: 1, max: 100, default: 1 } as const;
const patients = (cure: string, none: Template) =>
  ({ ...oneOf('Who?', { 'helped-by': cure }, none), default: '$actor' }) as const;

export const harmMoves = [
  move({
    id: 'substitute-harm',
    name: 'Substitute Harm',
    trigger: 'When you must mark Harm or Calamity',
    text: 'Any part of the one can be taken as the other.',
    group: upkeep.group,
    by: 'chain',
    params: {
      kind: { type: 'choice', label: 'Which is due?', options: ['harm', 'calamity'] },
      amount: { ...amount, max: 1000 },
    },
    do: {
      if: fewerQuestions,
      then: { 'place-harm': '$amount', with: { kind: '$kind' } },
      else: {
        if: { is: ['$kind', 'harm'] },
        then: [
          {
            ask: 'How much of {amount} Harm do you take as Calamity?',
            type: 'number',
            max: '$amount',
            default: 0,
            as: 'swap',
            key: 'harm',
          },
          { 'mark-harm': '$amount', with: { less: '$swap' } },
          { 'mark-calamity': '$swap' },
        ],
        else: [
          {
            ask: 'How much of {amount} Calamity do you take as Harm?',
            type: 'number',
            max: '$amount',
            default: 0,
            as: 'swap',
            key: 'calamity',
          },
          { 'mark-harm': '$swap' },
          { 'mark-calamity': '$amount', with: { less: '$swap' } },
        ],
      },
    },
  }),
  move({
    id: 'take-harm',
    name: 'Take Harm',
    trigger: 'When someone is hurt',
    ...upkeep,
    by: 'anyone',
    params: {
      target: { ...sufferer, from: { joined: ['$crew-members', '$foes'] } },
      amount,
      source: {
        type: 'choice',
        label: 'What deals it?',
        options: [
          option('weapon', 'A weapon'),
          option('ap', 'An armor-piercing weapon'),
          option('other', 'Something that gear does not stop'),
        ],
        if: { protected: true, on: '$target' },
        default: 'weapon',
      },
    },
    do: {
      if: { is: ['$source', 'other'] },
      then: { harm: '$amount', on: '$target' },
      else: { 'weapon-harm': '$amount', with: { ap: { is: ['$source', 'ap'] } }, on: '$target' },
    },
  }),
  move({
    id: 'take-calamity',
    name: 'Take Calamity',
    trigger: 'When the strain tells on someone',
    ...upkeep,
    by: 'anyone',
    params: { target: sufferer, amount },
    do: { calamity: '$amount', on: '$target' },
  }),
  move({
    id: 'gather-wits',
    name: 'Gather Wits',
    trigger: 'When the danger has passed',
    ...upkeep,
    by: 'anyone',
    params: { target: patients('wits', 'Nobody is Rattled.') },
    do: { heal: 'wits', on: '$target' },
  }),
  move({
    id: 'first-aid',
    name: 'First Aid',
    trigger: 'When you use a medkit, out of danger',
    ...upkeep,
    params: {
      target: { ...patients('first-aid', 'Nobody needs first aid.'), ...unlessSelf({ 'helped-by': 'first-aid' }) },
    },
    needs: { can: { 'need-medkit': true } },
    do: { 'first-aid': '$target' },
  }),
  move({
    id: 'rest',
    name: 'Rest',
    trigger: 'When someone has ten quiet minutes',
    text: 'For days of rest or treatment, use Pass Days.',
    ...upkeep,
    by: 'anyone',
    params: { target: patients('rest', 'Nobody has Harm that rest would heal.') },
    do: { heal: 'rest', on: '$target' },
  }),
] as const;
