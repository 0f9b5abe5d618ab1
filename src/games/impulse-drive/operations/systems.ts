import { refuse } from '../../../core/errors.js';
import { own } from '../../../core/json.js';
import { visibleCargo } from '../reducers/ship/cargo.js';
import { exposedSystems, repairSystem } from '../reducers/ship/damage.js';
import { needSystem, systemsOf } from '../reducers/ship/systems.js';
import { type Game, living, maybeText, named, operation, text, unlessTooLate } from './define.js';

function damagedSystems(game: Game) {
  return systemsOf(game.ship(), game.rules).filter(
    ({ status, soaked }) => status === 'disabled' || (status === 'working' && soaked),
  );
}

export const systemOperations = {
  'need-system': operation({
    text: 'be aboard, with {system} working',
    params: { system: text },
    run(game, { system }) {
      const character = living(game, game.actor);
      if (character?.ashore) refuse('ashore', `${character.name} is not aboard.`);
      needSystem(game.ship(), system, game.rules);
    },
  }),
  repair: operation({
    text: 'repair {system}',
    params: { system: text },
    run: (game, { system }) => unlessTooLate(game, () => game.setShip(repairSystem(game.ship(), system, game.rules))),
  }),
  reveal: operation({
    text: 'learn what systems and cargo the ship has',
    run(game) {
      const ship = own(game.state.ships, game.subject);
      if (!ship) return;
      const systems = systemsOf(ship, game.rules)
        .filter(({ hiddenCargo }) => !hiddenCargo)
        .map(({ name, status }) => (status === 'working' ? name : `${name} (${status})`));
      const cargo = visibleCargo(ship).map(({ name }) => name);
      const found = `{ship.name} has {systems}, and carries ${cargo.length ? '{cargo}' : 'no cargo'}.`;
      game.report('revealed', found, { ship: game.subject, systems, cargo });
    },
  }),
};

export const systemQueries = {
  'spare-systems': operation({
    text: 'the working systems, other than {system}',
    params: { system: maybeText },
    run: (game, { system }) =>
      exposedSystems(game.ship(), game.rules)
        .filter(({ key, status }) => status === 'working' && key !== system)
        .map(named),
  }),
  'damaged-systems': operation({
    text: 'the systems that can be repaired',
    run: (game) => damagedSystems(game).map(named),
  }),
  'damaged-keys': operation({
    text: 'every system that can be repaired',
    run: (game) => damagedSystems(game).map(({ key }) => key),
  }),
};
