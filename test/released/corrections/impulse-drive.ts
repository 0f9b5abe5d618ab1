import type { Correction } from '../corrections.js';
import { amend } from './amend.js';

const named = (...names: string[]) => names.map((name) => `impulse-drive ${name}`);

/** The last turn stops at one more question, and the answer has the effect that was recorded. */
function confirmed(name: string, key: string, options: string, pick: string) {
  return amend('impulse-drive', named(name), (turns, { request }) => {
    const { changes, ...last } = turns.at(-1);
    const asks = `choice ${request.move}/${key} @${request.actor} 1..1 [${options}]`;
    return [...turns.slice(0, -1), { ...last, asks }, { reply: { pick: [pick] }, changes }];
  });
}

const onDebt = ['buy-hardpoint 1', 'install-system 1', 'install-system 3', 'install-system 4', 'install-system 6'];

export const corrections: readonly Correction[] = [
  {
    changelog: 'a pick that spends or commits is asked',
    now: {
      ...Object.assign({}, ...onDebt.map((name) => confirmed(name, 'pay', '!capital,debt', 'debt'))),
      ...confirmed('dismiss 1', 'who', 'dock-guard', 'dock-guard'),
      ...confirmed('first-aid 1', 'target', 'bo', 'bo'),
      ...confirmed('remove-system 1', 'system', 'fuel-reserves', 'fuel-reserves'),
      ...confirmed('use-gear 1', 'item', 'hack-pack', 'hack-pack'),
      ...amend('impulse-drive', named('session 2'), (turns) =>
        turns.flatMap((turn) =>
          turn.input.move === 'use-gear'
            ? [
                { ...turn, changes: undefined, asks: ['choice use-gear/item @oru 1..1 [medkit]'] },
                { input: { pick: ['medkit'], prompt: 0 }, asks: [], changes: turn.changes },
              ]
            : turn,
        ),
      ),
      'impulse-drive save 2': {
        replayed: {
          characters: {
            oru: { gear: ['sniper-rifle', 'medkit'].map((id) => ({ id, status: 'ready', dropped: false })) },
          },
        },
      },
    },
  },
  {
    changelog: 'the player chooses whether to spend a medkit on Recover',
    now: amend('impulse-drive', named('recover 4'), ([roll, { changes, ...hit }]) => [
      roll,
      { ...hit, asks: 'choice recover/recovery @ana 2..2 [!recharge-move,!reload,!recharge-gear,medkit,wits]' },
      { reply: { pick: ['medkit', 'wits'] }, changes },
    ]),
  },
  {
    changelog: 'Fire Weapons! asks for the aim before the roll',
    now: amend('impulse-drive', named('fire-weapons 5'), ([begun, target, range, roll, cost, aim]) => [
      begun,
      target,
      { ...range, asks: cost.asks.replace('assign-damage/system', 'fire-weapons/aim') },
      { reply: aim.reply, asks: range.asks },
      roll,
      { ...aim, reply: cost.reply },
    ]),
  },
];
