import { own } from '../../../core/json.js';
import { phrase } from '../../../core/phrase.js';
import type { Asset } from '../content/catalog.js';
import { vehiclesIn } from './assets.js';
import { operation, text } from './define.js';

const ability = { type: 'text', from: 'abilities' } as const;

export const machineOperations = {
  'salvage-vehicle': operation({
    text: 'the wreck regains its abilities, and is battered with 0 integrity',
    params: { wreck: text },
    run(game, { wreck: id }) {
      const { wreck } = game.ship(id);
      game.edit({ destroyed: false, abilities: wreck, wreck: [], battered: true, integrity: 0, docked: true }, id);
    },
  }),
  'scrap-vehicle': operation({
    text: 'the wreck is gone for good',
    params: { wreck: text },
    run: (game, { wreck }) => game.remove(wreck),
  }),
};

export const machineQueries = {
  'vehicles-with': operation({
    text: 'your vehicles that have {ability}',
    params: { ability },
    run: (game, { ability }) =>
      vehiclesIn(game).filter((id) => game.holds(ability, id) && game.rules.commands?.(game.state, game.actor, id)),
  }),
  'spare-modules': operation({
    text: 'the modules that none of your vehicles has',
    run(game) {
      const held = (game.get('held-assets') as Asset[]).map(({ id }) => id);
      const assets = Object.values(own(game.rules.catalogs, 'assets')?.entries ?? {}) as Asset[];
      return assets
        .filter(({ id, category }) => category === 'module' && !held.includes(id))
        .map(({ id, name }) => ({ id, label: phrase(name) }));
    },
  }),
};
