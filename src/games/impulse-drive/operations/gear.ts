import { type Content, entriesOf, entryOf } from '../../../core/content.js';
import { memo } from '../../../core/memo.js';
import type { Template, Text } from '../../../core/phrase.js';
import { phrase } from '../../../core/phrase.js';
import { GEAR } from '../content/catalogs/gear.js';
import type { Gear } from '../reducers/crew/gear.js';
import {
  addGear,
  type Carried,
  changeGear,
  gearOf,
  isRechargeable,
  pickUpGear,
  removeGear,
  setGearStatus,
  useGear,
  whyNoSlot,
  whyUnready,
} from '../reducers/crew/gear.js';
import { refuseIf } from '../reducers/input.js';
import { byKey } from '../reducers/lists.js';
import { entryName, GEAR_STATUSES } from '../reducers/names.js';
import { buySupplies } from '../reducers/ship/port.js';
import type { Character } from '../state.js';
import type { Context } from './define.js';
import { flag, named, number, operation, option, text } from './define.js';

const gearBy = memo((rules: Content) => memo((gear: Character['gear']) => gearOf({ gear }, rules)));

/** An attack looks at the gear many times. A session's lists are frozen, so what was found for one still holds. */
export function carried(game: Context): readonly Carried[] {
  const { gear } = game.character();
  return Object.isFrozen(gear) ? gearBy(game.rules)(gear) : gearOf({ gear }, game.rules);
}

const STATUS_LINES: Record<Gear['status'], Template> = {
  ready: '{name} has the {gear} ready again.',
  damaged: '{name} damages the {gear}.',
  discharged: '{name} discharges the {gear}.',
  overheated: '{name} overheats the {gear}.',
  expended: '{name} empties the {gear}.',
};

/** What to say of a piece of gear that has changed. */
function gearLine(before: Carried, after: Carried): Template | undefined {
  if (after.dropped !== before.dropped)
    return after.dropped ? '{name} lets go of the {gear}.' : '{name} picks up the {gear}.';
  if (after.uses !== before.uses)
    return after.uses ? '{name} uses the {gear}: {uses} left.' : '{name} uses up the {gear}.';
  if (after.status === before.status) return undefined;
  return STATUS_LINES[after.status];
}

/** Stores a character who has the same gear in another state, and says what became of it. */
export function storeGear(game: Context, character: Character): void {
  const before = carried(game);
  game.setCharacter(character);
  for (const after of carried(game)) {
    const line = gearLine(before[after.index] as Carried, after);
    const values = {
      name: character.name,
      gear: entryName(after),
      uses: after.uses ?? 0,
    };
    if (line) game.report('gear-changed', phrase(line, values), { who: game.subject, gear: after.key });
  }
}

function whyNoRareGoods(game: Context): Text | undefined {
  const isStocked = game.get('ship') && game.ship().benefits.includes('well-stocked');
  return isStocked ? undefined : 'Rare goods are sold only at a well-stocked port.';
}

export function needRareGoods(game: Context): void {
  refuseIf('not-in-stock', whyNoRareGoods(game));
}

function equipped(game: Context, gear: string) {
  if (entryOf(game.rules, GEAR, gear).rare) needRareGoods(game);
  return addGear(game.character(), gear, game.rules);
}

function gearList(describe: Template, wanted: (item: Carried) => boolean) {
  return operation({
    text: describe,
    run: (game) =>
      carried(game)
        .filter(wanted)
        .map((entry) => named(entry)),
  });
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
    run: (game, args) => storeGear(game, useGear(game.character(), args.item, game.rules)),
  }),
  'set-gear': operation({
    text: '{item} is {status}',
    params: { item: { ...text, default: '' }, status: { type: 'text', options: GEAR_STATUSES } },
    run(game, args) {
      // An attack may be made with a weapon that is not on the sheet.
      const held = carried(game).find(({ key }) => key === args.item);
      if (!held) return;
      const changed = setGearStatus(game.character(), held.key, args.status, game.rules);
      const isEmptied = args.status === 'expended' && held.harm !== undefined && held.uses;
      storeGear(game, isEmptied ? changeGear(changed, held, { uses: 0 }) : changed);
    },
  }),
  'ready-gear': operation({
    text: 'pick up {item}, or else make it ready',
    params: item,
    run(game, args) {
      const found = byKey(carried(game), args.item, 'gear');
      const character = game.character();
      storeGear(
        game,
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
    run: (game) => {
      const full = whyNoSlot(game.character());
      return Object.values(entriesOf(game.rules, GEAR)).map(({ id, name, rare }) =>
        option(id, name, (rare && whyNoRareGoods(game)) || full),
      );
    },
  }),
  'own-gear': gearList('your gear', () => true),
  'usable-gear': operation({
    text: 'your gear that runs out or discharges',
    run: (game) =>
      carried(game)
        .filter((gear) => gear.uses !== undefined || isRechargeable(gear))
        .map((gear) => named(gear, whyUnready(gear))),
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
