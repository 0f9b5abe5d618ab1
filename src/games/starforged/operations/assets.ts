import { lookUp } from '../../../core/checks.js';
import { defaultOf } from '../../../core/conform.js';
import { refuse } from '../../../core/errors.js';
import { own, type Values } from '../../../core/json.js';
import { phrase, type Text } from '../../../core/phrase.js';
import { sheetIds } from '../../../core/sheets.js';
import type { Asset } from '../content/catalog.js';
import { type Game, operation, optionalText, type Supplied, text } from './define.js';

export const NEW_COST = 3;
const UPGRADE_COST = 2;

/** The first is for a pack's card that does not start with its first ability. */
const POSITIONS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const asset = { type: 'text', from: 'assets' } as const;
const ability = { type: 'text', from: 'abilities' } as const;

function assetsIn({ rules }: Game): Readonly<Record<string, Asset>> {
  return (rules.catalogs.assets?.entries ?? {}) as Record<string, Asset>;
}

function abilitiesOf({ rules }: Game, { id }: Asset): string[] {
  return [id, ...POSITIONS.map((position) => `${id}-${position}`)].filter((ability) => own(rules.abilities, ability));
}

/** The card that an ability is printed on. */
function assetWith(game: Game, ability: string): Asset {
  return own(assetsIn(game), ability) ?? lookUp(assetsIn(game), ability.replace(/-[1-9]$/, ''), 'asset');
}

function heldBy(game: Game, id: string): readonly string[] {
  return game.read('abilities', id) as string[];
}

/** The cards on a character's or a vehicle's sheet. */
export function assetsOn(game: Game, id: string, category?: string): Asset[] {
  const held = heldBy(game, id).flatMap((ability) => own(assetsIn(game), ability) ?? []);
  // An edit can put a module on a character, or a companion on a vehicle, whose sheet has none of its fields.
  const isShip = game.kindOf(id) === 'ship';
  return held.filter((asset) => isPersonal(asset) !== isShip && (!category || asset.category === category));
}

export function markedOn(game: Game, id: string, asset: Asset): string[] {
  return abilitiesOf(game, asset).filter((ability) => heldBy(game, id).includes(ability));
}

/** The vehicles that are not wrecks. */
export function vehiclesIn({ state: { ships } }: Game): string[] {
  return sheetIds(ships).filter((id) => !ships[id]?.destroyed);
}

export function commandVehicle(game: Game): string | undefined {
  return vehiclesIn(game).find((id) => game.ship(id).kind === 'command');
}

/** The vehicle that modules are bought for. */
function moduleCarrier(game: Game): string | undefined {
  return vehiclesIn(game).find((id) => game.read('takesModules', id));
}

function isPersonal({ category }: Asset): boolean {
  return category === 'path' || category === 'companion' || category === 'deed';
}

/** The sheets whose cards are a character's to improve or give up: their own, their vehicles', and the command vehicle's. */
function sheetsOf(game: Game, character: string): string[] {
  const isTheirs = (id: string) => game.ship(id).kind === 'command' || [character, ''].includes(game.ship(id).owner);
  return [character, ...vehiclesIn(game).filter(isTheirs)];
}

/** Where the subject's copy of a card is. A step that is `on` a vehicle means that vehicle's. */
function holderOf(game: Game, { id }: Asset, subject = game.subject): string | undefined {
  const sheets = game.kindOf(subject) === 'ship' ? [subject] : sheetsOf(game, subject);
  return sheets.find((sheet) => heldBy(game, sheet).includes(id));
}

/** The sheet that a new card goes on. A vehicle gets its own. */
function placeFor(game: Game, { id, name, category, integrity = 5 }: Asset): string {
  const owner = game.kindOf(game.subject) === 'ship' ? game.actor : game.subject;
  if (category === 'command-vehicle' || category === 'support-vehicle') {
    const kind = category === 'command-vehicle' ? 'command' : 'support';
    return game.add('ship', { name, kind, owner, integrityMax: integrity, integrity });
  }
  if (category !== 'module') return owner;
  const ship = owner === game.subject ? moduleCarrier(game) : game.subject;
  if (!ship) return refuse('no-vehicle', 'A module needs a command vehicle.');
  game.edit({ moduleOwners: { ...game.ship(ship).moduleOwners, [id]: owner } }, ship);
  return ship;
}

function takeAbility(game: Game, ability: string): string {
  const asset = assetWith(game, ability);
  const holder = holderOf(game, asset) ?? placeFor(game, asset);
  const held = heldBy(game, holder);
  if (held.includes(ability)) return holder;
  game.edit({ abilities: [...new Set([...held, asset.id, ability])] }, holder);
  const values = {
    name: game.read('name', game.subject) as string,
    asset: phrase(game.rules.abilities[ability]?.name ?? asset.name),
  };
  game.report('asset-taken', phrase('{name} gains {asset}.', values), { asset: asset.id, holder });
  return holder;
}

/** The meters, boxes and names of a card that a sheet has stored. */
function fieldsOn(game: Game, holder: string, asset: Asset) {
  const isShip = game.kindOf(holder) === 'ship';
  const sheet: Values = isShip ? game.ship(holder) : game.character(holder);
  const abilities = abilitiesOf(game, asset);
  return Object.entries(game.rules.fields[isShip ? 'ship' : 'character'] ?? {}).filter(
    ([name, { ability = '' }]) => abilities.includes(ability) && Object.hasOwn(sheet, name),
  );
}

export function discard(game: Game, holder: string, asset: Asset): void {
  const values = { name: game.read('name', holder) as string, asset: phrase(asset.name) };
  game.report('asset-discarded', phrase('{name} loses {asset}.', values), { asset: asset.id, holder });
  if (asset.category.endsWith('vehicle')) {
    game.remove(holder);
    return;
  }
  const gone = abilitiesOf(game, asset);
  const blanks = Object.fromEntries(fieldsOn(game, holder, asset).map(([name, field]) => [name, defaultOf(field)]));
  game.edit({ ...blanks, abilities: heldBy(game, holder).filter((id) => !gone.includes(id)) }, holder);
  if (asset.once && isPersonal(asset)) {
    game.edit({ discarded: [...new Set([...game.character(holder).discarded, asset.id])] }, holder);
  }
}

/** What a vehicle bay takes off the experience for a support vehicle, and off the points to mend a battered one. */
export function supportDiscount(game: Game): number {
  return Math.max(0, ...vehiclesIn(game).map((id) => game.read('supportDiscount', id) as number));
}

function costOf(asset: Asset, ability: string, discount: number): number {
  return Math.max(
    0,
    (ability === asset.id ? NEW_COST : UPGRADE_COST) - (asset.category === 'support-vehicle' ? discount : 0),
  );
}

/** What goes on a vehicle or a module comes first out of the experience that is kept for those. */
export function spendXp(game: Game, cost: number, onVehicle: boolean): void {
  const { xp, vehicleXp } = game.character();
  if (cost > xp) refuse('not-enough', phrase('It costs {cost} experience.', { cost }));
  game.edit({ xp: xp - cost, ...(onVehicle && { vehicleXp: Math.max(0, vehicleXp - cost) }) });
}

/** Why the subject cannot take a card that they do not hold, at any price. */
function whyNotNew(game: Game, asset: Asset, hasShip: boolean): Text | undefined {
  const { id, category, needs, requirement = '' } = asset;
  if (game.character().discarded.includes(id)) return 'It cannot be taken a second time.';
  if (category === 'module' && !moduleCarrier(game)) return 'A module needs a command vehicle.';
  if (category === 'command-vehicle' && hasShip) return 'You have a command vehicle.';
  const isMet = !needs?.length || needs.some(({ field, min = 1 }) => Number(game.read(field)) >= min);
  return isMet ? undefined : requirement || 'Its requirement is not met.';
}

function advances(game: Game): Supplied[] {
  const { xp, vehicleXp } = game.character();
  const held = new Set(sheetsOf(game, game.subject).flatMap((id) => heldBy(game, id)));
  const [discount, hasShip] = [supportDiscount(game), !!commandVehicle(game)];
  return Object.values(assetsIn(game)).flatMap((asset) => {
    const isNew = !held.has(asset.id);
    const open = isNew
      ? [asset.id]
      : abilitiesOf(game, asset).filter((id, at) => !held.has(id) && !asset.earned?.includes(at + 1));
    return open.map((id) => {
      const cost = costOf(asset, id, discount);
      const isDear = cost > (isPersonal(asset) ? xp - vehicleXp : xp);
      const closed = isDear
        ? phrase('It costs {cost} experience.', { cost })
        : isNew && whyNotNew(game, asset, hasShip);
      return { id, label: phrase(game.rules.abilities[id]?.name ?? asset.name), ...(closed && { closed }) };
    });
  });
}

function optionOf({ id, name }: Asset): Supplied {
  return { id, label: phrase(name) };
}

export const assetOperations = {
  'take-ability': operation({
    text: 'gain {ability} at no cost',
    params: { ability },
    run: (game, { ability }) => takeAbility(game, ability),
  }),
  'buy-ability': operation({
    text: 'spend 3 experience on a new asset, or 2 on a further ability',
    params: { ability },
    run(game, { ability }) {
      const asset = assetWith(game, ability);
      spendXp(game, costOf(asset, ability, supportDiscount(game)), !isPersonal(asset));
      return takeAbility(game, ability);
    },
  }),
  'discard-asset': operation({
    text: 'discard {asset}',
    params: { asset },
    run(game, { asset: id }) {
      const asset = assetWith(game, id);
      const holder = holderOf(game, asset);
      if (holder) discard(game, holder, asset);
    },
  }),
  'inherit-asset': operation({
    text: 'take {asset} from the former character, with its marked abilities',
    params: { asset, from: text },
    run(game, { asset: id, from }) {
      const asset = assetWith(game, id);
      const holder = holderOf(game, asset, from);
      if (!holder) return;
      if (asset.category === 'module')
        game.edit({ moduleOwners: { ...game.ship(holder).moduleOwners, [id]: game.subject } }, holder);
      else if (holder !== from) game.edit({ owner: game.subject }, holder);
      else {
        for (const ability of markedOn(game, from, asset)) takeAbility(game, ability);
        const names = fieldsOn(game, from, asset).filter(([, field]) => field.type === 'text');
        game.edit(Object.fromEntries(names.map(([name]) => [name, game.read(name, from)])));
      }
    },
  }),
};

const categories = { categories: { type: 'list', of: text, optional: true } } as const;

export const assetQueries = {
  advances: operation({ text: 'the assets and abilities that you could buy', run: advances }),
  'held-assets': operation({
    text: 'your assets',
    params: categories,
    run(game, { categories }) {
      const sheets = game.kindOf(game.subject) === 'ship' ? [game.subject] : sheetsOf(game, game.subject);
      const held = sheets.flatMap((id) => assetsOn(game, id));
      return held.filter(({ category }) => !categories || categories.includes(category)).map(optionOf);
    },
  }),
  'new-assets': operation({
    text: 'the assets that you could take',
    params: categories,
    run(game, { categories }) {
      const held = new Set(sheetsOf(game, game.subject).flatMap((id) => heldBy(game, id)));
      const hasShip = !!commandVehicle(game);
      return Object.values(assetsIn(game))
        .filter(
          (asset) =>
            (!categories || categories.includes(asset.category)) &&
            !held.has(asset.id) &&
            !whyNotNew(game, asset, hasShip),
        )
        .map(optionOf);
    },
  }),
  'marked-abilities': operation({
    text: 'the marked abilities of {asset}',
    params: { asset },
    run(game, { asset: id }) {
      const asset = assetWith(game, id);
      const holder = holderOf(game, asset);
      return holder ? markedOn(game, holder, asset).length : 0;
    },
  }),
  'unmarked-abilities': operation({
    text: 'the abilities of {asset} that are not marked',
    params: { asset },
    run(game, { asset: id }) {
      const asset = assetWith(game, id);
      const holder = holderOf(game, asset);
      return abilitiesOf(game, asset)
        .filter((ability, at) => !(holder && heldBy(game, holder).includes(ability)) && !asset.earned?.includes(at + 1))
        .map((ability) => ({ id: ability, label: phrase(game.rules.abilities[ability]?.name ?? ability) }));
    },
  }),
  'command-vehicle': operation({ text: 'the command vehicle', run: commandVehicle }),
  companions: operation({
    text: 'your companions',
    params: { having: optionalText },
    run: (game, { having }) =>
      assetsOn(game, game.subject, 'companion')
        .filter(({ id }) => !having || game.read(`${id}-${having}`))
        .map(optionOf),
  }),
};
