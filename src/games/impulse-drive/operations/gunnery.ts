import { refuse } from '../../../core/errors.js';
import { own } from '../../../core/json.js';
import { phrase } from '../../../core/phrase.js';
import { textOf } from '../../../core/text.js';
import { SHIP_RANGES } from '../reducers/names.js';
import { exposedSystems, hitsLeft } from '../reducers/ship/damage.js';
import { provided, systemsOf, whyDown } from '../reducers/ship/systems.js';
import { rangeBand, type ShipRange, volley, whyOutOfRange } from '../reducers/ship/weapons.js';
import type { Ship } from '../state.js';
import { hitOptions, systemOption } from './damage.js';
import type { Context, Supplied } from './define.js';
import { asksFewer, assigner, flag, follow, maybeTexts, named, number, operation, text, texts } from './define.js';

const range = { type: 'text', options: SHIP_RANGES } as const;

function hasTether(game: Context): boolean {
  return provided(game.ship(), 'tether', game.rules) > 0;
}

export function weaponsAt(game: Context, band: ShipRange): Supplied[] {
  const ship = game.ship();
  return systemsOf(ship, game.rules)
    .filter(({ ranges }) => ranges?.length)
    .map((weapon) => named(weapon, whyDown(ship, weapon) ?? whyOutOfRange(weapon, band)));
}

/** The move's target, if that is a ship with a sheet. */
function targetShip(game: Context): Ship | undefined {
  return own(game.state.ships, textOf(game.get('target')));
}

export const gunneryOperations = {
  'land-volley': operation({
    text: "deal your weapons' damage to the target",
    params: {
      volley: { type: 'record', fields: { damage: number, penetrating: number, tethers: flag } },
      assigner,
      aim: maybeTexts,
    },
    run(game, { volley: { damage, penetrating, tethers }, assigner = game.actor }) {
      const target = game.get('target') as string | null;
      if (tethers && hasTether(game)) {
        game.setShip({ ...game.ship(), tethered: target ?? 'its target' });
        game.report('tethered', target ? '{ship.name} tethers {target.name}.' : '{ship.name} tethers its target.', {
          ship: game.shipId,
        });
      }
      if (targetShip(game)) {
        follow(
          game,
          { damage, with: { unshielded: penetrating, assigner: '$assigner', aim: '$aim' }, on: '$target' },
          { assigner },
        );
      } else if (damage) game.report('damage', 'The target takes {damage} damage.', { damage, penetrating });
    },
  }),
  tether: operation({
    text: 'tether {object}',
    params: { object: { ...text, default: '' } },
    run(game, { object }) {
      if (!hasTether(game)) refuse('system-down', phrase('{ship} has no working Tether.', { ship: game.ship().name }));
      game.setShip({ ...game.ship(), tethered: object || 'an object' });
    },
  }),
};

export const gunneryQueries = {
  'points-to-aim': operation({
    text: 'the damage of the volley, as far as the target can take it',
    params: { damage: number },
    run(game, { damage }) {
      const ship = targetShip(game);
      return ship ? Math.min(damage, hitsLeft(ship, game.rules)) : 0;
    },
  }),
  'systems-to-aim-at': operation({
    text: "the target's systems",
    params: { aimed: maybeTexts },
    run(game, { aimed }) {
      const ship = targetShip(game);
      if (!ship) return [];
      if (asksFewer(game)) return hitOptions(ship, game.rules);
      return exposedSystems(ship, game.rules).map((system) =>
        systemOption(system, aimed.filter((key) => key === system.key).length),
      );
    },
  }),
  'usual-aim': operation({
    text: "{count} of the target's systems, working ones first",
    params: { count: number, aimed: maybeTexts },
    run(game, { count, aimed }) {
      const ship = targetShip(game);
      return (ship ? hitOptions(ship, game.rules) : [])
        .map(({ id }) => id)
        .filter((id) => !aimed.includes(id))
        .slice(0, count);
    },
  }),
  'ship-weapons': operation({
    text: "the ship's weapons, at {range} range",
    params: { range },
    run: (game, args) => weaponsAt(game, args.range),
  }),
  'weapons-in-range': operation({
    text: 'the weapons that can fire at {range} range',
    params: { range },
    run: (game, args) => weaponsAt(game, args.range).flatMap(({ id, closed }) => (closed ? [] : id)),
  }),
  'range-band': operation({
    text: 'the range band of {km} km',
    params: { km: { ...number, optional: true } },
    run: (_, { km }) => (km === undefined ? null : rangeBand(km)),
  }),
  'volley-of': operation({
    text: 'what {weapons} deal together',
    params: { weapons: texts, range },
    run: (game, args) => volley(game.ship(), args.weapons, args.range, game.rules),
  }),
};
