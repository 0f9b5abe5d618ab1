import type { Content } from '../../../core/content.js';
import { phrase } from '../../../core/phrase.js';
import type { Block } from '../moves/define.js';
import { pickThen } from '../moves/parts.js';
import { byKey } from '../reducers/lists.js';
import { entryName } from '../reducers/names.js';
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
import type { ShipSystem } from '../reducers/ship/systems.js';
import { systemsOf } from '../reducers/ship/systems.js';
import type { Ship } from '../state.js';
import { wakePodless } from './aboard.js';
import type { Context, Supplied } from './define.js';
import {
  assigner,
  flag,
  follow,
  living,
  maybeTexts,
  named,
  nth,
  number,
  operation,
  option,
  placeOf,
  points,
  text,
  texts,
} from './define.js';

/** Who speaks for a ship: the actor if aboard, or else the first of its crew who is able, or else the game master. */
function defenderOf(game: Context): string {
  const able = crewAboard(game.state, game.shipId).filter((id) => game.canAct(id));
  return able.includes(game.actor) ? game.actor : (able[0] ?? 'gm');
}

const ESCAPE: Block = {
  each: '$aboard',
  as: 'who',
  do: [
    { ask: 'Did {who.name} get out in time?', type: 'flag', who: '$who', default: true, as: 'escaped' },
    { if: '$escaped', then: { set: { ashore: true }, on: '$who' }, else: { 'mark-box': 'cant-go-on', on: '$who' } },
  ],
};

const unshielded = { ...number, label: 'points that bypass shielding', default: 0 } as const;

/** The points of damage that a ship's systems can take, each as an option: first hits, then those that follow them. */
export function hitOptions(ship: Ship, rules: Content): Supplied[] {
  const systems = exposedSystems(ship, rules).filter(({ status }) => status !== 'destroyed');
  const again = systems.filter(({ status }) => status === 'working');
  return [
    ...again.map((system) => named(system)),
    ...systems.filter(({ status }) => status === 'disabled').map((system) => systemOption(system)),
    ...again.map((system) =>
      option(nth(system.key, 2), phrase('{system} again, to destroy it', { system: entryName(system) })),
    ),
  ];
}

/** A system as the place for one more point, once it has taken `hits`. */
export function systemOption(system: ShipSystem, hits = 0): Supplied {
  const left = { working: 2, disabled: 1, destroyed: 0 }[system.status] - hits;
  const values = { system: entryName(system) };
  if (left === 1)
    return option(
      system.key,
      phrase(hits ? '{system} again, to destroy it' : '{system} (disabled: this destroys it)', values),
    );
  return named(system, left > 0 ? undefined : phrase('{system} is already destroyed.', values));
}

/** Those of the points aimed that the ship can still take, as ids from `hitOptions`. */
function possibleHits(game: Context, aim: readonly string[]): string[] {
  const open = hitOptions(game.ship(), game.rules).map(({ id }) => id);
  const places = aim.map(placeOf);
  return places
    .map((key, at) => nth(key, places.slice(0, at + 1).filter((other) => other === key).length))
    .filter((id) => open.includes(id));
}

function soak(game: Context, amount: number): void {
  if (!amount) return;
  game.setShip(soakDamage(game.ship(), amount, game.rules));
  game.report('shielded', "{ship.name}'s shielding takes {amount} damage.", { ship: game.shipId, amount });
}

/** Puts a point on each system named. They land together, since discarding a system can change the keys of the rest. */
function hitSystems(game: Context, keys: readonly string[]): void {
  const { rules, shipId: ship } = game;
  const before = game.ship();
  const after = damageShip(before, keys, rules);
  if (!keys.length) return;
  game.setShip(after);
  for (const [at, key] of keys.entries()) {
    const { name, status } = byKey(systemsOf(before, rules), key, 'system');
    const isFirst = status === 'working' && keys.indexOf(key) === at;
    const line = phrase(isFirst ? '{ship} has its {system} disabled.' : '{ship} has its {system} destroyed.', {
      ship: before.name,
      system: phrase(name),
    });
    game.report(isFirst ? 'system-disabled' : 'system-destroyed', line, { ship, system: key, name });
  }
  wakePodless(game);
  if (isBlownUp(after, rules)) {
    game.report('blown-up', '{ship.name} blows up.', { ship });
    follow(game, ESCAPE, { aboard: crewAboard(game.state, ship) });
  } else if (isAtMercy(after, rules) && !isAtMercy(before, rules)) {
    game.report('at-mercy', '{ship.name} is helpless: nothing aboard works.', { ship });
  }
}

function soakable(game: Context, amount: number, through: number): number {
  return Math.max(0, Math.min(amount - through, shieldingLeft(game.ship(), game.rules)));
}

const SHIELDING = 'shielding';

const PLACE_EACH: Block = pickThen(
  "Which of {ship.name}'s systems is hit?",
  '$exposed-systems',
  'system',
  { 'hit-system': '$system' },
  { who: '$assigner', default: '$first-working' },
);

const PLACE_ALL: Block = [
  {
    choose: '$hits',
    text: 'Where does {ship.name} take {hits} damage?',
    from: '$places',
    default: '$suggested',
    who: '$assigner',
    as: 'systems',
  },
  { 'hit-systems': '$systems' },
];

export const damageOperations = {
  damage: operation({
    text: 'the ship takes {amount} damage',
    params: { ...points, unshielded, assigner, aim: maybeTexts },
    run(game, { amount, unshielded: through, assigner = null, aim }) {
      if (!amount) return;
      const args = {
        ship: '$hit',
        target: null,
        damage: amount,
        penetrating: false,
        unshielded: Math.min(through, amount),
      };
      follow(
        game,
        { move: 'were-hit', on: '$defender', with: { ...args, assigner: '$assigner', aim: '$aim' } },
        {
          hit: game.shipId,
          aim: aim.length ? possibleHits(game, aim) : null,
          defender: defenderOf(game),
          assigner: assigner && (living(game, assigner) ? assigner : 'gm'),
        },
      );
    },
  }),
  'soak-damage': operation({
    text: 'mark {amount} damage on the shielding',
    params: points,
    run: (game, { amount }) => soak(game, amount),
  }),
  'assign-damage': operation({
    text: 'put {amount} damage on systems, a point at a time',
    params: { ...points, less: { ...number, default: 0 }, assigner, aim: maybeTexts },
    run(game, { amount, less, assigner = defenderOf(game), aim }) {
      const hits = Math.min(amount - less, hitsLeft(game.ship(), game.rules));
      game.overflow('condition', amount - less - hits, game.shipId);
      const aimed = possibleHits(game, aim).slice(0, hits);
      hitSystems(game, aimed.map(placeOf));
      follow(game, { each: hits - aimed.length, do: PLACE_EACH }, { ship: game.shipId, assigner });
    },
  }),
  'place-damage': operation({
    text: 'put {amount} damage on the shielding and on systems, all at once',
    params: { ...points, unshielded, penetrating: flag, assigner, aim: maybeTexts },
    run(game, { amount, unshielded: through, penetrating, assigner, aim }) {
      const shielding = penetrating ? 0 : soakable(game, amount, through);
      // An attacker has no say in the shielding, which then takes what it can.
      const soaked = aim.length || (assigner && assigner !== 'gm') ? shielding : 0;
      soak(game, soaked);
      const shields = Array.from({ length: shielding - soaked }, (_, at) =>
        option(nth(SHIELDING, at + 1), 'The shielding'),
      );
      const aimed = possibleHits(game, aim).slice(0, amount - soaked);
      hitSystems(game, aimed.map(placeOf));
      const places = [...shields, ...hitOptions(game.ship(), game.rules)];
      const left = amount - soaked - aimed.length;
      const hits = Math.min(left, places.length);
      game.overflow('condition', left - hits, game.shipId);
      if (hits)
        follow(game, PLACE_ALL, {
          ship: game.shipId,
          assigner: assigner ?? defenderOf(game),
          hits,
          places,
          suggested: places.slice(0, hits).map(({ id }) => id),
        });
    },
  }),
  'hit-system': operation({
    text: 'disable {system}, or destroy it if disabled',
    params: { system: text },
    run: (game, { system }) => hitSystems(game, [system]),
  }),
  'hit-systems': operation({
    text: 'put a point of damage on each of {systems}',
    params: { systems: texts },
    run(game, { systems }) {
      // Another move may have hit the ship since these were offered.
      const shields = systems.filter((pick) => placeOf(pick) === SHIELDING).length;
      const soaked = soakable(game, shields, 0);
      const hits = possibleHits(game, systems);
      soak(game, soaked);
      hitSystems(game, hits.map(placeOf));
      const left = systems.length - soaked - hits.length;
      if (left) follow(game, { 'assign-damage': left });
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
    run: (game, args) => soakable(game, args.amount, args.unshielded),
  }),
  'exposed-systems': operation({
    text: 'the systems that take damage',
    run: (game) => exposedSystems(game.ship(), game.rules).map((system) => systemOption(system)),
  }),
  'possible-hits': operation({
    text: 'the points of damage that the systems can take',
    run: (game) => hitOptions(game.ship(), game.rules),
  }),
  'first-working': operation({
    text: 'the first system that works',
    run: (game) => exposedSystems(game.ship(), game.rules).find(({ status }) => status === 'working')?.key,
  }),
};
