import { refuse } from '../../../core/errors.js';
import { own } from '../../../core/json.js';
import { crewAboard, headcount, shipOf } from '../reducers/ship/aboard.js';
import { freePods, launchPod } from '../reducers/ship/cryo.js';
import { type Game, operation } from './define.js';

function ownShip(game: Game): string | undefined {
  const character = own(game.state.characters, game.subject);
  return character && shipOf(game.state, character);
}

const podsFree = (game: Game) => freePods(game.ship(), headcount(game.state, game.shipId), game.rules);

function sleep(game: Game): void {
  const { name, inCryo } = game.character();
  if (!crewAboard(game.state, game.shipId).includes(game.subject)) refuse('ashore', `${name} is not aboard.`);
  if (!inCryo && !podsFree(game)) refuse('no-pod', `${game.ship().name} has no free, working cryo pod.`);
  game.edit({ inCryo: true });
}

export const aboardOperations = {
  'enter-cryo': operation({ text: 'go into a cryo pod', run: sleep }),
  'launch-pod': operation({
    text: 'leave the ship in a cryo pod',
    run(game) {
      sleep(game);
      game.setShip(launchPod(game.ship(), game.rules));
      game.edit({ ashore: true });
      game.report('beacon', "{who.name}'s pod is away, and calls for rescue.", { who: game.subject });
    },
  }),
};

export const aboardQueries = {
  'own-ship': operation({ text: 'your ship', run: ownShip }),
  // In place of the common query, so that an enemy's arrival does not make every move ask which ship is meant.
  ship: operation({ text: 'the ship', run: (game) => ownShip(game) ?? shipOf(game.state) }),
  'crew-aboard': operation({ text: 'the crew members aboard', run: (game) => crewAboard(game.state, game.shipId) }),
  'crew-asleep': operation({
    text: 'the crew members in cryo pods',
    run: (game) => (game.get('crew-members') as string[]).filter((id) => game.character(id).inCryo),
  }),
  'spare-pods': operation({
    text: 'the cryo pods that no crew member is in',
    run(game) {
      const crew = crewAboard(game.state, game.shipId);
      const asleep = crew.filter((id) => game.character(id).inCryo).length;
      return freePods(game.ship(), { people: crew.length, asleep }, game.rules);
    },
  }),
};
