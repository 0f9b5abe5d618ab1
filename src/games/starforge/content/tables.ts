import type { Template } from '../../../core/phrase.js';
import { type Block, type Row, type Step, table } from '../moves/define.js';
import { ODDS, PRICES } from '../moves/fate.js';

/** A d100 table, from each row's last number. */
function d100(
  id: string,
  name: Template,
  rows: readonly (readonly [max: number, id: string, text: Template, steps?: Block])[],
) {
  const toRow = ([max, id, text, steps]: (typeof rows)[number], index: number): Row => ({
    id,
    min: (rows[index - 1]?.[0] ?? 0) + 1,
    max,
    text,
    ...(steps && { do: steps }),
  });
  return table({ id, name, dice: 'd100', by: 'chain', rows: rows.map(toRow) });
}

const nameTheCost: Step = { choose: 1, text: 'What does it cost?', key: 'cost', options: PRICES, default: 'story' };
const price = (id: string) => PRICES.find((option) => option.id === id)?.do;
const rollAgain: Step = { table: 'pay-the-price' };

type Suffered = { readonly move: string; readonly with?: { readonly amount: number } };

/** Each character aboard picks how the wreck takes them. */
function aboard(text: Template, options: readonly (readonly [id: string, label: Template, step?: Suffered])[]): Step {
  const choices = options.map(([id, label, step]) => ({ id, label, ...(step && { do: { ...step, on: '$aboard' } }) }));
  return { each: '$everyone', as: 'aboard', do: { choose: 1, who: '$aboard', text, options: choices } };
}

const harm = ['harm', 'Endure Harm', { move: 'endure-harm' }] as const;
const death = ['death', 'Face Death', { move: 'face-death' }] as const;
const elsewhere = ['elsewhere', 'Not aboard'] as const;
const destroy: Step = { set: { destroyed: true, failing: false } };
const abandonShip: Block = [
  destroy,
  aboard('{ship.name} is breaking up. What of {aboard.name}?', [['clear', 'Got clear, or not aboard'], harm, death]),
];
const twist: Step = { if: '$match', then: { note: 'A match: the answer is extreme, or has a twist.', event: 'twist' } };

export const tables = [
  d100('endure-harm', 'Endure Harm', [
    [10, 'mortal', 'The wound is a killing one.', { move: 'face-death' }],
    [20, 'dying', 'You are dying. Without Heal in the next hour or two, Face Death.', { set: { dying: true } }],
    [
      35,
      'unconscious',
      'You black out.',
      [
        { set: { unconscious: true } },
        { ask: 'Are you helpless before a foe who will not spare you?', as: 'merciless', type: 'flag', default: false },
        { if: '$merciless', then: { move: 'face-death' } },
      ],
    ],
    [
      50,
      'reeling',
      'You are reeling. Until you rest, any exertion means rolling here again.',
      { set: { reeling: true } },
    ],
    [100, 'standing', 'You are hurt, but on your feet.'],
  ]),
  d100('endure-stress', 'Endure Stress', [
    [10, 'overwhelmed', 'It is too much.', { move: 'face-desolation' }],
    [25, 'give-up', 'You lose heart.', { move: 'forsake-your-vow' }],
    [50, 'compulsion', 'Fear or craving takes over, and you do what you know you should not.'],
    [100, 'persevere', 'You come through.'],
  ]),
  d100('withstand-damage', 'Withstand Damage', [
    [
      10,
      'catastrophe',
      'It blows apart at once.',
      [destroy, aboard('{ship.name} is gone. What of {aboard.name}?', [harm, death, elsewhere])],
    ],
    [25, 'doomed', 'Nothing can save it now.', abandonShip],
    [40, 'failing', 'It will break up unless a Repair raises its integrity.', { set: { failing: true } }],
    [
      55,
      'part',
      'It cannot be repaired without a new part.',
      { if: '$ship.needsPart', then: abandonShip, else: { set: { needsPart: true } } },
    ],
    [70, 'crippled', 'It is out of action until a Repair raises its integrity.', { set: { crippled: true } }],
    [
      85,
      'rough-ride',
      'Everyone aboard is thrown about.',
      aboard('How does it take {aboard.name}?', [
        ['harm', 'Endure Harm (2)', { move: 'endure-harm', with: { amount: 2 } }],
        ['stress', 'Endure Stress (2)', { move: 'endure-stress', with: { amount: 2 } }],
        elsewhere,
      ]),
    ],
    [95, 'stores', 'Stores spill into the void.', { 'lose-supply': 2 }],
    [100, 'holds', 'Somehow it stays in one piece.'],
  ]),
  d100('pay-the-price', 'Pay the Price', [
    [2, 'worse', 'Roll again, and make it worse. This same row again means a disaster for your quest.', rollAgain],
    [5, 'betrayal', 'Those you relied on doubt you, or turn on you.', nameTheCost],
    [9, 'exposed', 'Danger reaches those you care for.', nameTheCost],
    [16, 'separated', 'You are cut off from a person or a thing.', nameTheCost],
    [23, 'side-effect', 'What you did has a side effect.', nameTheCost],
    [32, 'loss', 'You lose a thing that mattered.', nameTheCost],
    [41, 'worsens', 'Things go from bad to worse.', nameTheCost],
    [50, 'new-danger', 'A fresh threat shows itself.', nameTheCost],
    [59, 'delay', 'You are held up, or wrong-footed.', price('momentum')],
    [68, 'harmful', 'It hurts.', price('harm')],
    [76, 'stressful', 'It frays your nerves.', price('stress')],
    [85, 'complication', 'Your quest takes an awkward turn.', nameTheCost],
    [90, 'wasteful', 'It burns through your stores.', price('supply')],
    [94, 'forced', 'You are driven to do what you meant not to.', nameTheCost],
    [98, 'friend', 'Someone on your side is in peril. Alone, that is you.', nameTheCost],
    [100, 'twice', 'Roll twice, and suffer both. The same row twice is worse.', [rollAgain, rollAgain]],
  ]),
  ...ODDS.map(({ id, name, yes }) =>
    d100(id, name, [
      [yes - 1, 'no', 'No.', twist],
      [100, 'yes', 'Yes.', twist],
    ]),
  ),
];
