import { refuse } from '../../../core/errors.js';
import { own } from '../../../core/json.js';
import { SHIP_RANGES } from '../reducers/names.js';
import { systemsOf, workingSystems } from '../reducers/ship/systems.js';
import { rangeBand, type ShipRange, volley } from '../reducers/ship/weapons.js';
import { assigner, flag, type Game, number, operation, option, text, texts } from './define.js';

const range = { type: 'text', options: SHIP_RANGES } as const;

function hasTether(game: Game): boolean {
  return workingSystems(game.ship(), game.rules).some(({ tether }) => tether);
}

function weaponsAt(game: Game, band: ShipRange) {
  return systemsOf(game.ship(), game.rules)
    .filter(({ ranges }) => ranges?.length)
    .map(({ key, name }) => option(key, name, () => volley(game.ship(), key, band, game.rules)));
}

export const gunneryOperations = {
  'land-volley': operation({
    text: "deal your weapons' damage to the target",
    params: {
      volley: { type: 'record', fields: { damage: number, penetrating: number, tethers: flag } },
      assigner,
    },
    run(game, { volley: { damage, penetrating, tethers }, assigner = game.actor }) {
      const target = game.get('target') as string | null;
      if (tethers && hasTether(game)) game.setShip({ ...game.ship(), tethered: target ?? 'its target' });
      if (own(game.state.ships, target ?? '')) {
        game.follow({ damage, with: { unshielded: penetrating, assigner: '$assigner' }, on: '$target' }, { assigner });
      } else if (damage) game.report('damage', 'The target takes {damage} damage.', { damage, penetrating });
    },
  }),
  tether: operation({
    text: 'tether {object}',
    params: { object: { ...text, default: '' } },
    run(game, { object }) {
      if (!hasTether(game)) refuse('system-down', `${game.ship().name} has no working Tether.`);
      game.setShip({ ...game.ship(), tethered: object || 'an object' });
    },
  }),
};

export const gunneryQueries = {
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
