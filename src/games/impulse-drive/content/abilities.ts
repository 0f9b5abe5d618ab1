import { ability } from '../moves/define.js';

// Printed moves settle the fiction with their own parameters. The reactions here do it for moves from packs.
const unsettled = (question: string) => ({ 'fiction-open': question }) as const;

export const abilities = [
  ability({
    id: 'rattled',
    name: 'Rattled',
    text: 'While marked, Slick and Calculating rolls have Disadvantage.',
    everyone: true,
    modifiers: [{ stats: ['slick', 'calculating'], disadvantage: '$actor.rattled' }],
  }),
  ability({
    id: 'badly-injured',
    name: 'Badly Injured',
    text: 'While marked, physical rolls have Disadvantage.',
    everyone: true,
    modifiers: [
      { if: '$actor.badlyInjured', disadvantage: { any: ['$physical', { includes: ['$move.tags', 'physical'] }] } },
    ],
    reactions: [
      {
        id: 'physical-effort',
        label: 'This takes physical effort: Disadvantage',
        when: 'before',
        if: { all: ['$actor.badlyInjured', unsettled('physical')] },
        do: { 'modify-roll': { disadvantage: true } },
      },
    ],
  }),
  ability({
    id: 'bonds',
    name: 'Bond',
    text: 'Against a crew member, your bond gives Advantage and theirs Disadvantage.',
    everyone: true,
    reactions: [
      {
        id: 'own-bond',
        label: 'Your bond with {target.name} applies: Advantage',
        when: 'before',
        if: { all: [unsettled('bond'), { 'bonded-with': '$target' }] },
        do: { 'modify-roll': { advantage: true } },
      },
      {
        id: 'their-bond',
        label: 'Your bond with {roller.name} applies: Disadvantage',
        when: 'before',
        to: 'allies',
        if: { all: [{ is: ['$target', '$actor'] }, unsettled('bond'), { 'bonded-with': '$roller' }] },
        do: { 'modify-roll': { source: "{actor.name}'s bond", disadvantage: true } },
      },
    ],
  }),
  ability({
    id: 'offer-assist',
    name: 'Assist',
    text: 'If the table has chosen so, allies are offered Assist before each roll.',
    everyone: true,
    reactions: [
      {
        id: 'assist',
        label: 'Assist {roller.name}',
        when: 'before',
        to: 'allies',
        if: {
          all: ['$settings.offerAssist', { not: { is: ['$move.id', 'assist'] } }, { includes: ['$allies', '$roller'] }],
        },
        do: { move: 'assist', with: { target: '$roller' } },
      },
    ],
  }),
  ability({
    id: 'reinforced-systems',
    name: 'Reinforced Systems',
    text: 'Technobabble about rerouting power gives Spot Repairs Advantage.',
    group: 'Ship',
    reactions: [
      {
        id: 'reroute-power',
        label: 'Spout Technobabble about rerouting power: Advantage',
        when: 'before',
        moves: ['spot-repairs'],
        if: { not: '$rerouted' },
        do: { move: 'spout-technobabble', with: { rerouting: true } },
      },
    ],
  }),
];
