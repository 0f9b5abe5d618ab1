import { own } from '../../../core/json.js';
import { phrase } from '../../../core/phrase.js';
import type { Asset } from '../content/catalog.js';
import { assetsOn, discard, markedOn, NEW_COST, spendXp, vehiclesIn } from './assets.js';
import { operation, text } from './define.js';

const ability = { type: 'text', from: 'abilities' } as const;

export const machineOperations = {
  /** Returns how many further abilities the new module is owed. */
  'fit-module': operation({
    text: 'fit the module: the first is free, a swap costs 1 experience, and replacing a lost one costs 3',
    params: { module: { type: 'text', from: 'assets' } },
    run(game) {
      const rover = game.shipId;
      const [old] = assetsOn(game, rover, 'module');
      const owed = old ? markedOn(game, rover, old).length - 1 : 0;
      spendXp(game, old ? 1 : game.read('rover-equipped', rover) ? NEW_COST : 0, true);
      game.edit({ 'rover-equipped': true }, rover);
      if (old) discard(game, rover, old);
      game.follow({ 'take-ability': '$module', on: '$ship' });
      return owed;
    },
  }),
  'salvage-vehicle': operation({
    text: 'spend 1 experience, and the wreck regains its abilities, battered and at 0 integrity',
    params: { wreck: text },
    run(game, { wreck: id }) {
      const { wreck } = game.ship(id);
      spendXp(game, 1, true);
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
