import { pickThen } from '../moves/parts.js';
import { byKey } from '../reducers/lists.js';
import { crewAboard } from '../reducers/ship/aboard.js';
import {
  damageShip,
  exposedSystems,
  hitsLeft,
  isAtMercy,
  isBlownUp,
  shieldingLeft,
  soakDamage,
} from '../reducers/ship/damage.js';
import { systemsOf } from '../reducers/ship/systems.js';
import { assigner, type Game, isAwake, living, number, operation, option, points, text } from './define.js';

/** Who speaks for a ship: the actor if aboard, or else the first of its crew who is able, or else the game master. */
function defenderOf(game: Game): string {
  const able = crewAboard(game.state, game.shipId).filter(
    (id) => isAwake(game.character(id)) && !game.character(id).away,
  );
  return able.includes(game.actor) ? game.actor : (able[0] ?? 'gm');
}

const ESCAPE = {
  each: '$aboard',
  as: 'who',
  do: [
    { ask: 'Did {who.name} get out in time?', type: 'flag', who: '$who', default: true, as: 'escaped' },
    { if: '$escaped', then: { set: { ashore: true }, on: '$who' }, else: { 'mark-box': 'cant-go-on', on: '$who' } },
  ],
} as const;

const unshielded = { ...number, label: 'points that bypass shielding', default: 0 } as const;

export const damageOperations = {
  damage: operation({
    text: 'the ship takes {amount} damage',
    params: { ...points, unshielded, assigner },
    run(game, { amount, unshielded: through, assigner = null }) {
      if (!amount) return;
      const args = {
        ship: '$hit',
        target: null,
        damage: amount,
        penetrating: false,
        unshielded: Math.min(through, amount),
      };
      game.follow(
        { move: 'were-hit', on: '$defender', with: { ...args, assigner: '$assigner' } },
        {
          hit: game.shipId,
          defender: defenderOf(game),
          assigner: assigner && (living(game, assigner) ? assigner : 'gm'),
        },
      );
    },
  }),
  'soak-damage': operation({
    text: 'mark {amount} damage on the shielding',
    params: points,
    run: (game, { amount }) => game.setShip(soakDamage(game.ship(), amount, game.rules)),
  }),
  'assign-damage': operation({
    text: 'put {amount} damage on systems, a point at a time',
    params: { ...points, less: { ...number, default: 0 }, assigner },
    run(game, { amount, less, assigner = defenderOf(game) }) {
      const hits = Math.min(amount - less, hitsLeft(game.ship(), game.rules));
      game.overflow('condition', amount - less - hits, game.shipId);
      const hit = { 'hit-system': '$system' };
      const pick = pickThen("Which of {ship.name}'s systems is hit?", '$exposed-systems', 'system', hit, {
        who: '$assigner',
        default: '$first-working',
      });
      game.follow({ each: hits, do: pick }, { ship: game.shipId, assigner });
    },
  }),
  'hit-system': operation({
    text: 'disable {system}, or destroy it if disabled',
    params: { system: text },
    run(game, { system }) {
      const { rules, shipId: ship } = game;
      const before = game.ship();
      const after = damageShip(before, system, rules);
      const { name, status } = byKey(systemsOf(before, rules), system, 'system');
      const fate = status === 'working' ? 'disabled' : 'destroyed';
      game.setShip(after);
      game.report(`system-${fate}`, `{ship.name} has its {name} ${fate}.`, { ship, system, name });
      if (isBlownUp(after, rules)) {
        game.report('blown-up', '{ship.name} blows up.', { ship });
        game.follow(ESCAPE, { aboard: crewAboard(game.state, ship) });
      } else if (isAtMercy(after, rules) && !isAtMercy(before, rules)) {
        game.report('at-mercy', '{ship.name} is helpless: nothing aboard works.', { ship });
      }
    },
  }),
};

export const damageQueries = {
  defender: operation({ text: 'whoever speaks for the ship', run: defenderOf }),
  'shielding-left': operation({
    text: 'what the shielding can take',
    run: (game) => shieldingLeft(game.ship(), game.rules),
  }),
  soakable: operation({
    text: 'what the shielding can take',
    params: { ...points, unshielded },
    run: (game, args) => Math.max(0, Math.min(args.amount - args.unshielded, shieldingLeft(game.ship(), game.rules))),
  }),
  'exposed-systems': operation({
    text: 'the systems that take damage',
    run: (game) =>
      exposedSystems(game.ship(), game.rules).map(({ key, name, status }) => ({
        ...option(key, status === 'disabled' ? `${name} (disabled: this destroys it)` : name),
        ...(status === 'destroyed' && { closed: `${name} is already destroyed.` }),
      })),
  }),
  'first-working': operation({
    text: 'the first system that works',
    run: (game) => exposedSystems(game.ship(), game.rules).find(({ status }) => status === 'working')?.key,
  }),
};
