import type { PrintedCatalog } from '../../../core/content.js';
import { entriesOf, type Named } from '../../../core/content.js';
import { whyNot } from '../../../core/errors.js';
import type { Text } from '../../../core/phrase.js';
import { phrase } from '../../../core/phrase.js';
import { sheetIds } from '../../../core/sheets.js';
import { signed } from '../../../core/text.js';
import { DRIVES } from '../content/catalogs/drives.js';
import { SYSTEMS } from '../content/catalogs/systems.js';
import { type CharacterPlan, createCharacter } from '../reducers/crew/creation.js';
import { arrayOf } from '../reducers/input.js';
import { listedEntry } from '../reducers/lists.js';
import { APPROACHES, entryName } from '../reducers/names.js';
import { buildShip, SHIP_ARRAYS } from '../reducers/ship/creation.js';
import {
  addHardpoint,
  installDrive,
  installSystem,
  PAYMENTS,
  removeSystem,
  whyNoHardpoint,
  whyNoRefit,
} from '../reducers/ship/outfitting.js';
import { isPrimary, systemsOf } from '../reducers/ship/systems.js';
import { wakePodless } from './aboard.js';
import type { Context } from './define.js';
import { flag, maybeText, named, number, operation, option, text, texts } from './define.js';

const approach = { type: 'text', options: APPROACHES } as const;
const pay = { type: 'text', options: PAYMENTS, default: 'capital' } as const;
const system = { type: 'text', from: 'systems' } as const;

const SCORES = [-1, 0, 1, 2, 3];

function forSale<Entry extends Named & { readonly cost?: number }>(
  game: Context,
  catalog: PrintedCatalog<Entry>,
  whyClosed: (entry: Entry) => Text | undefined,
) {
  return Object.values(entriesOf(game.rules, catalog)).map((entry) =>
    option(
      entry.id,
      phrase('{item}: {cost} Guilders', { item: entryName(entry), cost: entry.cost ?? 0 }),
      whyClosed(entry),
    ),
  );
}

export const buildingOperations = {
  'create-character': operation({
    text: 'add {name} to the crew',
    params: {
      name: text,
      archetype: { ...maybeText, from: 'archetypes' },
      past: { ...maybeText, from: 'moves and abilities' },
      best: approach,
      good: approach,
      weak: approach,
      foibles: texts,
      bondWith: maybeText,
      bond: { ...text, default: '' },
    },
    run(game, { best, good, weak, bondWith, bond, ...plan }) {
      const scores = { ...Object.fromEntries(APPROACHES.map((id) => [id, 0])), [best]: 2, [good]: 1, [weak]: -1 };
      if (plan.archetype === 'none') plan.archetype = undefined;
      const bonds = bondWith ? [{ with: bondWith, text: bond }] : [];
      return game.add(
        'character',
        createCharacter({ ...plan, ...scores, bonds, alone: !bondWith } as unknown as CharacterPlan, game.rules),
      );
    },
  }),
  'build-ship': operation({
    text: 'add the ship {name}',
    params: { name: text, scores: text, driveType: { type: 'text', from: 'drives' }, crew: number, enemy: flag },
    run(game, { scores, ...plan }) {
      const [helm = 0, tactical = 0, engineering = 0] = scores.split(',').map(Number);
      const ship = buildShip({ ...plan, helm, tactical, engineering }, game.rules);
      return game.add('ship', plan.enemy ? { ...ship, passengers: plan.crew } : ship);
    },
  }),
  'add-foe': operation({
    text: 'add the foe {name}',
    params: { name: text, capacity: number, attack: number, armor: { ...number, default: 0 }, ap: flag },
    run: (game, foe) => game.add('foe', foe),
  }),
  dismiss: operation({ text: 'leave the game', run: (game) => game.remove(game.subject) }),
  'add-hardpoint': operation({
    text: 'buy a hardpoint',
    params: { pay },
    run: (game, args) => game.setShip(addHardpoint(game.ship(), args.pay)),
  }),
  'install-drive': operation({
    text: 'fit the {drive} drive',
    params: { drive: { type: 'text', from: 'drives' } },
    run: (game, { drive }) => game.setShip(installDrive(game.ship(), drive, game.rules)),
  }),
  'install-system': operation({
    text: 'fit {id}',
    params: { id: system, twinLinked: flag, pods: { ...number, default: 1 }, pay },
    run: (game, order) => game.setShip(installSystem(game.ship(), order, game.rules)),
  }),
  'remove-system': operation({
    text: 'strip out {system}',
    params: { system: text },
    run(game, args) {
      game.setShip(removeSystem(game.ship(), args.system, game.rules));
      wakePodless(game);
    },
  }),
};

export const buildingQueries = {
  'ship-arrays': operation({
    text: 'the ways to set Helm, Tactical and Engineering',
    run: () =>
      SCORES.flatMap((helm) => SCORES.map((tactical) => [helm, tactical, 2 - helm - tactical] as const))
        .filter((scores) => SHIP_ARRAYS.includes(arrayOf(scores)))
        .map((scores) => {
          const [helm = '', tactical = '', engineering = ''] = scores.map(signed);
          return option(
            scores.join(),
            phrase('Helm {helm}, Tactical {tactical}, Engineering {engineering}', { helm, tactical, engineering }),
          );
        }),
  }),
  'systems-for-sale': operation({
    text: 'the secondary systems',
    run: (game) => forSale(game, SYSTEMS, (entry) => whyNoHardpoint(game.ship(), entry)),
  }),
  'drives-for-sale': operation({
    text: 'the drives',
    run: (game) => forSale(game, DRIVES, (drive) => whyNoRefit(game.ship(), drive)),
  }),
  'system-has': operation({
    text: 'whether {system} has {trait}',
    params: { system, trait: { type: 'text', options: ['damage', 'pods'] } },
    run: (game, args) => listedEntry(game.rules, SYSTEMS, args.system)[args.trait],
  }),
  'secondary-systems': operation({
    text: "the ship's secondary systems",
    run: (game) =>
      systemsOf(game.ship(), game.rules)
        .filter((fitted) => !isPrimary(fitted))
        .map((fitted) =>
          named(
            fitted,
            fitted.cargo || fitted.hiddenCargo
              ? whyNot(() => removeSystem(game.ship(), fitted.key, game.rules))
              : undefined,
          ),
        ),
  }),
  'spare-ships': operation({
    text: 'the enemy ships and the wrecks',
    run: (game) => sheetIds(game.state.ships).filter((id) => game.ship(id).enemy || game.read('blownUp', id)),
  }),
};
