import { loseMomentum, markLegacy, markObjective, momentum } from '../../moves/define.js';
import { type Card, card } from './card.js';
import { higherReward, isMiss, isStrongHit, knack, onMatch, plusOne, rerollAny, rerollOneDie } from './shapes.js';

const oathReroll = {
  label: 'Blademaster: call on your blade’s oath, to reroll any dice',
  when: 'after',
  if: { all: ['$actor.blademaster-oathbound', isMiss] },
  do: [{ set: { 'blademaster-oathbound': false } }, { 'reroll-any': true }],
} as const;

const bounties = { vows: 'bounty' } as const;

export const pathsB: readonly Card[] = [
  card({
    id: 'bannersworn',
    name: 'Bannersworn',
    category: 'path',
    fields: {
      ideology: { type: 'text', label: 'Ideology' },
      met: { type: 'number', label: 'Fellow believers met', min: 0, position: 2 },
    },
    abilities: [
      {
        text: 'Swear an Iron Vow for your cause: reroll any dice, and mark 1 tick of bonds on a hit.',
        offers: [
          {
            label: 'Bannersworn: swear for your cause (reroll any dice)',
            moves: ['swear-an-iron-vow'],
            reactions: [rerollAny('bannersworn-reroll', 'Bannersworn: reroll any dice')],
            hit: markLegacy('bonds', 1),
          },
        ],
      },
      {
        text: 'A strong match on anyone’s Sojourn finds you a fellow believer, and a hit to Make a Connection with them gives 1 tick of bonds. A bond with any believer is rewarded a rank higher.',
        hooks: [
          {
            on: 'strong-hit',
            to: 'anyone',
            moves: ['sojourn'],
            if: '$match',
            do: { gain: { 'bannersworn-met': 1 } },
          },
        ],
        offers: [
          {
            label: 'Bannersworn: they are the believer whom you met',
            moves: ['make-a-connection'],
            if: '$actor.bannersworn-met',
            hit: [markLegacy('bonds', 1), { 'put-mark': 'believer' }],
            after: { lose: { 'bannersworn-met': 1 } },
          },
          {
            label: 'Bannersworn: they share your cause (higher reward)',
            moves: ['forge-a-bond'],
            if: { not: { marked: 'believer' } },
            do: { 'put-mark': 'believer' },
          },
        ],
        amends: [{ ...higherReward('forge-a-bond'), if: { marked: 'believer' } }],
      },
      {
        text: 'On a progress move for your cause you may reroll one challenge die. A strong match gives 1 tick of bonds.',
        offers: [
          {
            label: 'Bannersworn: this serves your cause (reroll a die)',
            moves: ['progress'],
            reactions: [rerollOneDie('bannersworn-3-reroll', 'Bannersworn: reroll a challenge die')],
            'strong-hit': onMatch(markLegacy('bonds', 1)),
          },
        ],
      },
    ],
  }),
  card({
    id: 'blademaster',
    name: 'Blademaster',
    category: 'path',
    requirement: 'You fight with a blade.',
    fields: {
      name: { type: 'text', label: 'Name of your blade', position: 3 },
      oathbound: { type: 'flag', label: 'Oathbound', position: 3 },
    },
    abilities: [
      {
        text: 'Strike or Clash up close: +1. A strong match marks progress.',
        offers: [
          {
            ...plusOne('Blademaster: use your blade (+1)', 'strike', 'clash'),
            if: { is: ['$stat', 'iron'] },
            'strong-hit': onMatch(markObjective()),
          },
        ],
      },
      {
        text: 'Gain Ground by closing in: charge with heart to mark progress on a hit, or evade with edge for +1 momentum on a hit.',
        offers: [
          {
            label: 'Blademaster: charge in (roll +heart, for progress)',
            moves: ['gain-ground'],
            stat: 'heart',
            hit: markObjective(),
          },
          {
            label: 'Blademaster: slip in close (roll +edge, for momentum)',
            moves: ['gain-ground'],
            stat: 'edge',
            hit: momentum(1),
          },
        ],
      },
      {
        text: 'Swear an Iron Vow on your named blade: +1, and a hit makes it oathbound. Clear that to reroll any dice of a miss with it, on a progress move too.',
        offers: [
          {
            ...plusOne('Blademaster: swear on your blade (+1)', 'swear-an-iron-vow'),
            hit: { set: { 'blademaster-oathbound': true } },
          },
        ],
        reactions: [
          { id: 'blademaster-oath', ...oathReroll },
          { id: 'blademaster-progress-oath', moves: ['progress'], ...oathReroll },
        ],
      },
    ],
  }),
  card({
    id: 'bounty-hunter',
    name: 'Bounty Hunter',
    category: 'path',
    abilities: [
      {
        text: 'Swear an Iron Vow to collect a bounty: +1, and a strong hit marks progress on it. Its reward is a rank higher.',
        offers: [
          {
            ...plusOne('Bounty Hunter: this is a bounty (+1)', 'swear-an-iron-vow'),
            do: { 'put-mark': 'bounty' },
            'strong-hit': { 'mark-progress': 1 },
          },
        ],
        amends: [{ ...higherReward('fulfill-your-vow'), if: { marked: 'bounty' } }],
      },
      {
        text: 'Gather Information on a bounty: +1. On a match, mark progress on it, with +2 momentum on a strong hit; or forsake it for 2 ticks of bonds.',
        offers: [
          {
            ...plusOne('Bounty Hunter: look into a bounty (+1)', 'gather-information'),
            if: bounties,
            after: onMatch([
              { choose: 1, text: 'Which vow?', from: bounties, as: 'bounty' },
              {
                choose: 1,
                text: 'There is more to this contract than you knew. What do you do?',
                key: 'twist',
                options: [
                  {
                    id: 'forge-ahead',
                    label: 'Carry on, and mark progress',
                    do: [
                      { 'mark-progress': 1, with: { track: '$bounty' } },
                      { if: { is: ['$outcome', 'strong-hit'] }, then: momentum(2) },
                    ],
                  },
                  {
                    id: 'change-loyalties',
                    label: 'Forsake Your Vow, for 2 ticks of bonds',
                    do: [{ move: 'forsake-your-vow', with: { vow: '$bounty' } }, markLegacy('bonds', 2)],
                  },
                ],
              },
            ]),
          },
        ],
      },
      {
        text: 'Reroll a challenge die, if you wish, to Take Decisive Action against your quarry’s side.',
        reactions: [
          {
            ...rerollOneDie('bounty-hunter-reroll', 'Bounty Hunter: against your quarry’s side, reroll a die'),
            moves: ['take-decisive-action'],
            if: { not: isStrongHit },
          },
        ],
      },
    ],
  }),
  card({
    id: 'brawler',
    name: 'Brawler',
    category: 'path',
    requirement: 'You fight bare-handed, or with a close weapon.',
    abilities: [
      {
        text: 'Gain Ground with a throw, a hold or a stunning blow: +1, and +1 momentum on a hit.',
        offers: [knack('Brawler: throw, hold, disarm or stun (+1)', 'gain-ground')],
      },
      {
        text: 'Before you Clash up close, you may Lose Momentum (-2) so that a weak hit counts as strong, or a miss as a weak hit.',
        offers: (
          [
            { label: 'Brawler: attack (-2 momentum; a weak hit is strong)', counts: { 'weak-hit': 'strong-hit' } },
            { label: 'Brawler: defend (-2 momentum; a miss is a weak hit)', counts: { miss: 'weak-hit' } },
          ] as const
        ).map((stance) => ({ ...stance, moves: ['clash'], if: { is: ['$stat', 'iron'] }, do: loseMomentum(2) })),
      },
      {
        text: 'Enter the Fray within reach of your foe: a hit marks progress, and a strong match also gives +2 momentum.',
        offers: [
          {
            label: 'Brawler: you start within reach (progress on a hit)',
            moves: ['enter-the-fray'],
            hit: markObjective(),
            'strong-hit': onMatch(momentum(2)),
          },
        ],
      },
    ],
  }),
];
