import type { Template } from '../../../core/phrase.js';
import { move, type Need, type OptionSpec, type Param, type Step } from './define.js';
import { anotherMove, hasVehicle, inFight, payThePrice } from './parts.js';

const group = 'Combat';

const target = {
  type: 'choice',
  label: 'Which foe?',
  from: '$standing-foes',
  none: 'No foe is left standing.',
} as const satisfies Param;
const weapon = {
  type: 'choice',
  label: 'With what?',
  from: '$weapons',
  // A seat may give only an argument whose `if` holds.
  if: { any: ['$weapon', { not: '$ready-weapon' }] },
  default: '$ready-weapon',
} as const satisfies Param;

const hasInitiative: Need = { that: '$actor.initiative', else: '{actor.name} does not have initiative.' };
const inflictHarm: Step = { 'inflict-harm': { 'weapon-harm': '$weapon' }, on: '$target' };
const oneMoreHarm: Step = { 'inflict-harm': 1, on: '$target' };
const defeatFoe: Step = { set: { defeated: true }, on: '$target' };

/** An option whose whole effect is in the story. */
function cost(
  id: 'new-danger' | 'collateral' | 'objective-lost' | 'vengeance',
  label: Template,
  note: Template,
): OptionSpec {
  return { id, label, do: { note, event: id } };
}

export const combatMoves = [
  move({
    id: 'strike',
    name: 'Strike',
    trigger: 'When you attack while you have initiative',
    group,
    tags: ['action', 'attack'],
    params: { target, weapon },
    needs: [inFight, hasInitiative],
    roll: '$position',
    'strong-hit': { 'inflict-harm': { sum: [{ 'weapon-harm': '$weapon' }, 1] }, on: '$target' },
    'weak-hit': inflictHarm,
    miss: payThePrice,
  }),
  move({
    id: 'clash',
    name: 'Clash',
    trigger: 'When you hit back at a foe who has initiative',
    group,
    tags: ['action', 'attack'],
    params: { target, weapon },
    needs: [inFight, { that: { not: '$actor.initiative' }, else: '{actor.name} has initiative. Strike instead.' }],
    roll: '$position',
    hit: inflictHarm,
    'strong-hit': {
      choose: 1,
      text: 'You seize the moment.',
      key: 'benefit',
      options: [
        { id: 'opening', label: 'Find an opening: +1 harm', do: oneMoreHarm },
        { id: 'bolster', label: 'Bolster your advantage: +1 momentum', do: { 'gain-momentum': 1 } },
        {
          id: 'reposition',
          label: 'Get In Position, at +1',
          do: { move: 'get-in-position', modifiers: [{ source: 'Clash', add: 1 }] },
        },
      ],
    },
    'weak-hit': payThePrice,
    miss: payThePrice,
  }),
  move({
    id: 'turn-the-tide',
    name: 'Turn the Tide',
    trigger: 'When you stake everything to seize initiative, once in a fight',
    group,
    needs: { can: { 'turn-tide': true } },
    do: [
      { 'turn-tide': true },
      ...anotherMove('Turn the Tide', {
        hit: { 'gain-momentum': 1 },
        miss: [
          { note: 'The gamble fails, and the price is dire.', event: 'dire-outcome' },
          { set: { direPrice: true } },
        ],
      }),
    ],
    // There is one price in all. Most misses pay it themselves, and for the rest it is paid here.
    after: { if: '$actor.direPrice', then: payThePrice },
  }),
  move({
    id: 'end-the-fight',
    name: 'End the Fight',
    trigger: 'When you use your initiative to finish a foe for good',
    group,
    tags: ['progress'],
    params: { target },
    needs: [inFight, hasInitiative],
    roll: '$target.progress',
    using: 'progress',
    hit: defeatFoe,
    'weak-hit': {
      choose: 1,
      text: 'You win, but not cleanly.',
      key: 'cost',
      options: [
        { id: 'harm', label: 'It took more out of you than you knew: Endure Harm', do: { move: 'endure-harm' } },
        {
          id: 'damage',
          label: 'Your vehicle bore the brunt: Withstand Damage',
          needs: hasVehicle,
          do: { move: 'withstand-damage' },
        },
        { id: 'stress', label: 'It overwhelms you: Endure Stress', do: { move: 'endure-stress' } },
        cost(
          'new-danger',
          'A fresh danger or foe arrives, or an old one grows',
          'A fresh danger or foe arrives, or an old one grows.',
        ),
        cost(
          'collateral',
          'Something precious breaks, or someone who matters suffers',
          'Something precious breaks, or someone who matters suffers.',
        ),
        cost('objective-lost', 'Something you were after slips away', 'Something you were after slips away.'),
        cost('vengeance', 'Someone will come for revenge', 'Someone will come for revenge.'),
      ],
    },
    miss: {
      choose: 1,
      text: 'It goes badly.',
      key: 'defeat',
      options: [
        { id: 'defeat', label: 'You lose the fight', do: [payThePrice, { 'leave-fight': true }] },
        { id: 'dire-victory', label: 'You beat this foe, at a terrible cost', do: [defeatFoe, payThePrice] },
      ],
    },
    after: { if: { not: '$standing-foes' }, then: { 'end-fight': true } },
  }),
  move({
    id: 'leave-the-fight',
    name: 'Leave the Fight',
    trigger: 'When the story has you out of the fight: you got away, or one side gave in',
    group,
    bookkeeping: true,
    needs: inFight,
    do: { 'leave-fight': true },
  }),
];
