import { whyNot } from '../../../core/errors.js';
import type { Text } from '../../../core/phrase.js';
import { alienIn, FAULTS, setFault } from '../reducers/aliens.js';
import { dealDamage, healWounds, isDefeated, slay, takeDamage } from '../reducers/damage.js';
import { sufferReload } from '../reducers/tags.js';
import type { BondedAlien, Foe } from '../state.js';
import { amount, type Game, operation, option, text } from './define.js';

function strike(game: Game, id: string, struck: Foe): void {
  const falls = isDefeated(struck) && !isDefeated(game.foe(id));
  game.setFoe(struck, id);
  if (falls) game.report('defeated', '{foe.name} is defeated.', { foe: id });
}

function foes(description: string, whyClosed: (foe: Foe) => Text | undefined) {
  return operation({
    text: description,
    run: ({ state }) =>
      Object.entries(state.foes).flatMap(([id, foe]) => (isDefeated(foe) ? [] : option(id, foe.name, whyClosed(foe)))),
  });
}

function items(description: string, whyClosed: (alien: BondedAlien) => string | false) {
  return operation({
    text: description,
    run: (game) => game.character().aliens.map((alien) => option(alien.name, alien.name, whyClosed(alien))),
  });
}

export const harmOperations = {
  'deal-damage': operation({
    text: 'deal {amount} damage',
    params: { amount, foe: text, items: { type: 'list', of: text, max: 1, default: [] } },
    run(game, { amount: damage, foe, items: [item] }) {
      strike(game, foe, dealDamage(game.foe(foe), game.character(), { damage, item }, game.rules));
    },
  }),
  slay: operation({
    text: 'slay a foe who is not major, and break up their group',
    run(game) {
      const foe = game.foe();
      const reason = whyNot(() => slay(foe));
      if (reason) return game.report('survived', '{reason}', { reason });
      strike(game, game.subject, slay(foe));
      if (!foe.group) return;
      for (const id of Object.keys(game.state.foes)) if (game.foe(id).group === foe.group) game.edit({ group: '' }, id);
      game.report('group-broken', 'The group is broken up: {group}.', { group: foe.group });
    },
  }),
  'take-damage': operation({
    text: 'take {amount} damage',
    params: { amount },
    run(game, { amount }) {
      game.setCharacter(takeDamage(game.character(), amount, game.rules));
    },
  }),
  'heal-wounds': operation({
    text: 'heal every O box, then turn one X of each wound into an O',
    run: (game) => game.setCharacter(healWounds(game.character())),
  }),
  'suffer-reload': operation({
    text: 'you must reload, unless you are Fast',
    run: (game) => game.setCharacter(sufferReload(game.character(), game.rules)),
  }),
  'set-fault': operation({
    text: 'mark the item as {fault}',
    params: { item: text, fault: { type: 'text', options: FAULTS } },
    run: (game, { item, fault }) => game.setCharacter(setFault(game.character(), item, fault)),
  }),
  mend: operation({
    text: "clear the item's fault",
    params: { item: text },
    run: (game, { item }) => game.setCharacter(setFault(game.character(), item, '')),
  }),
  'write-down': operation({
    text: 'add it to the {under}',
    params: { entry: text, under: { type: 'text', options: ['disabilities', 'resources', 'contacts'] } },
    run: (game, { entry, under }) =>
      game.edit({ [under]: [...(game.read(under) as string[]), entry.trim() || 'Unnamed'] }),
  }),
};

export const harmQueries = {
  'standing-foes': foes('the foes still standing', () => undefined),
  'lesser-foes': foes('the foes who are not major', (foe) => whyNot(() => slay(foe))),
  'bonded-items': items('your bonded items', () => false),
  'working-items': items('your bonded items that work', ({ name, fault }) => fault !== '' && `${name} is ${fault}.`),
  'faulty-items': items('your faulty bonded items', ({ name, fault }) => !fault && `Nothing is wrong with ${name}.`),
  'mending-move': operation({
    text: 'the move that mends it',
    params: { item: text },
    run: (game, { item }) => (alienIn(game.character(), item).fault === 'damaged' ? 'Repair' : 'Reboot'),
  }),
};
