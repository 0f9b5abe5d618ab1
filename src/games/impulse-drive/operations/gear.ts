import { entriesOf, entryOf } from '../../../core/content.js';
import { refuse } from '../../../core/errors.js';
import { GEAR } from '../content/catalogs/gear.js';
import {
  addGear,
  type Carried,
  gearOf,
  isRechargeable,
  pickUpGear,
  removeGear,
  setGearStatus,
  useGear,
} from '../reducers/crew/gear.js';
import { byKey } from '../reducers/lists.js';
import { buySupplies } from '../reducers/ship/port.js';
import { fields } from '../state.js';
import { flag, type Game, named, number, operation, option, text } from './define.js';

export function carried(game: Game): Carried[] {
  return gearOf(game.character(), game.rules);
}

export function needRareGoods(game: Game): void {
  if (!game.get('ship') || !game.ship().benefits.includes('well-stocked')) {
    refuse('not-in-stock', 'Rare goods are sold only at a well-stocked port.');
  }
}

function equipped(game: Game, gear: string) {
  if (entryOf(game.rules, GEAR, gear).rare) needRareGoods(game);
  return addGear(game.character(), gear, game.rules);
}

function gearList(describe: string, wanted: (item: Carried) => boolean) {
  return operation({ text: describe, run: (game) => carried(game).filter(wanted).map(named) });
}

const item = { item: text } as const;
const price = { ...number, default: 0 } as const;

export const gearOperations = {
  equip: operation({
    text: 'take {gear}',
    params: { gear: { type: 'text', from: 'gear' }, price },
    run(game, args) {
      game.setCharacter(equipped(game, args.gear));
      if (args.price) game.setShip(buySupplies(game.ship(), args.price));
    },
  }),
  unequip: operation({
    text: 'give up {item}',
    params: item,
    run: (game, args) => game.setCharacter(removeGear(game.character(), args.item, game.rules)),
  }),
  'use-gear': operation({
    text: 'use {item}',
    params: item,
    run: (game, args) => game.setCharacter(useGear(game.character(), args.item, game.rules)),
  }),
  'set-gear': operation({
    text: '{item} is {status}',
    params: { ...item, status: { type: 'text', options: fields.character.gear.of.fields.status.options } },
    run(game, args) {
      // An attack may be made with a weapon that is not on the sheet.
      if (!carried(game).some(({ key }) => key === args.item)) return;
      game.setCharacter(setGearStatus(game.character(), args.item, args.status, game.rules));
    },
  }),
  'ready-gear': operation({
    text: 'pick up {item}, or else make it ready',
    params: item,
    run(game, args) {
      const found = byKey(carried(game), args.item, 'gear');
      const character = game.character();
      game.setCharacter(
        found.dropped
          ? pickUpGear(character, found.key, game.rules)
          : setGearStatus(character, found.key, 'ready', game.rules),
      );
    },
  }),
  acquire: operation({
    text: 'add {possession} to your possessions',
    params: { possession: text, price, rare: flag },
    run(game, args) {
      if (args.rare) needRareGoods(game);
      if (args.price) game.setShip(buySupplies(game.ship(), args.price));
      game.edit({ possessions: [...game.character().possessions, args.possession] });
    },
  }),
};

export const gearQueries = {
  'gear-on-offer': operation({
    text: 'the gear that can be had',
    run: (game) =>
      Object.values(entriesOf(game.rules, GEAR)).map(({ id, name }) => option(id, name, () => equipped(game, id))),
  }),
  'own-gear': gearList('your gear', () => true),
  'usable-gear': operation({
    text: 'your gear that runs out or discharges',
    run: (game) =>
      carried(game)
        .filter((gear) => gear.uses !== undefined || isRechargeable(gear))
        .map(({ key, name }) => option(key, name, () => useGear(game.character(), key, game.rules))),
  }),
  'spent-weapons': gearList(
    'your empty or overheated weapons',
    ({ harm, status, uses, dropped }) =>
      harm !== undefined && uses !== 0 && !dropped && (status === 'overheated' || status === 'expended'),
  ),
  'discharged-gear': gearList(
    'your discharged Recharge gear',
    (gear) => gear.status === 'discharged' && gear.uses !== 0 && isRechargeable(gear),
  ),
  'unready-gear': gearList(
    'your gear that needs seeing to',
    ({ status, uses, dropped }) => dropped || (status !== 'ready' && uses !== 0),
  ),
};
