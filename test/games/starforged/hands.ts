import { starforged } from 'starmoves/starforged';
import { stateOf, track } from './support.js';

const CARDS = Object.values(starforged.catalogs.assets.entries);

const cardsOf = (...categories) => CARDS.filter(({ category }) => categories.includes(category)).map(({ id }) => id);
const whole = (id) => [id, `${id}-2`, `${id}-3`];

const PERSONAL = cardsOf('path', 'companion', 'deed');
const MODULES = cardsOf('module');
const SUPPORT = cardsOf('support-vehicle');

/** One track of each kind, so that every move has something to work on. */
const UNDER_WAY = {
  vows: [track('home', 'extreme', 28, { name: 'Home', swornBy: 'kira' })],
  expeditions: [track('rift', 'dangerous', 24, { name: 'Rift' })],
  scenes: [track('vault', 'dangerous', 8, { name: 'Vault' })],
  connections: [track('vesna', 'dangerous', 24, { name: 'Vesna' })],
};

/** Two characters on their ship, with every track under way. With a `position`, they are in a fight too. */
export function table({ kira = [], tomas = [], modules = [], support = undefined, position = '', muted = [] } = {}) {
  const sheet = { position, muted, xp: 5, health: 3, spirit: 3 };
  return stateOf({
    kira: { ...sheet, abilities: kira, ...(support && { aboard: 'boat' }) },
    tomas: { ...sheet, abilities: tomas },
    vehicle: { abilities: [...whole('starship'), ...modules], integrity: 3 },
    ships: support && { boat: { name: 'Boat', kind: 'support', owner: 'kira', abilities: whole(support) } },
    crew: { ...UNDER_WAY, objectives: position ? [track('pirates', 'formidable', 20, { name: 'Pirates' })] : [] },
  });
}

/** Every card that a character and their ship can hold, with every ability. */
export const FULL_HAND = { kira: PERSONAL.flatMap(whole), modules: MODULES.flatMap(whole) };

/** A table at which each sheet holds a few cards, each with some of its further abilities. */
export function randomTable({ below, oneOf }) {
  const draw = (deck, count) =>
    [...new Set(Array.from({ length: count }, () => oneOf(deck)))].flatMap((id) =>
      whole(id).filter((_, at) => !at || below(4)),
    );
  return table({
    kira: draw(PERSONAL, 10),
    tomas: draw(PERSONAL, 10),
    modules: draw(MODULES, 5),
    support: below(3) ? undefined : oneOf(SUPPORT),
    position: oneOf(['', 'in-control', 'bad-spot']),
  });
}
