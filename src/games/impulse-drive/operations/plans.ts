import { listOf } from '../../../core/json.js';
import type { Phrase, PhraseValue, Template } from '../../../core/phrase.js';
import { nested, phrase } from '../../../core/phrase.js';
import { textOf } from '../../../core/text.js';
import type { Operation } from '../../../engine/context.js';
import { rangesOf } from '../reducers/crew/weapon-harm.js';
import { workingSystems } from '../reducers/ship/systems.js';
import type { ShipRange } from '../reducers/ship/weapons.js';
import { rangeBand } from '../reducers/ship/weapons.js';
import type { ImpulseDriveSheets } from '../state.js';
import { weaponNamed, weaponOptions } from './attacks.js';
import type { Context, Supplied } from './define.js';
import { flag, maybeText, operation, option } from './define.js';
import { weaponsAt } from './gunnery.js';
import { otherShips, SOMEONE, standingFoes } from './targets.js';

// With `fewerQuestions`, one question settles an attack's target, weapon and range. Each option is a plan, whose id
// holds those parts: `pistol|effective|guard`. What the request has already given narrows the plans.

/** The parts of a plan's id, in order. The target is last, since its id may hold any character. */
const PARTS = ['arms', 'reach', 'target'];

function targetsOf(game: Context, all: () => readonly string[]): { id: string; name: PhraseValue }[] {
  const given = game.get('target') as string | null;
  return (given ? [given] : all()).map((id) => ({
    id,
    name: game.kindOf(id) ? textOf(game.read('name', id)) : phrase('Someone else'),
  }));
}

const REACHES: Record<'effective' | 'ineffective' | 'thrown', Template> = {
  effective: '{target}, with {weapon}',
  ineffective: '{target}, with {weapon} at a bad range',
  thrown: '{target}, by throwing {weapon}',
};

function reachesOf(game: Context, key: string): (keyof typeof REACHES)[] {
  const held = weaponNamed(game, key);
  const ranges = held ? rangesOf(held) : [];
  const [range, ineffective, thrown] = ['range', 'ineffective', 'thrown'].map((name) => game.get(name));
  const isOff = ineffective || (range && ranges.length && !ranges.includes(range as string));
  const off: (keyof typeof REACHES)[] =
    held && held.uses === undefined && thrown === null ? ['ineffective', 'thrown'] : ['ineffective'];
  if (isOff) return off;
  return range || ineffective === false || !ranges.length ? ['effective'] : ['effective', ...off];
}

function attackPlans(game: Context, tag: string | undefined, isRanged: boolean): Supplied[] {
  const given = game.get('weapon');
  const weapons = weaponOptions(game, tag).filter(({ id, closed }) => (given ? id === given : !closed));
  const targets = targetsOf(game, () => [...standingFoes(game), SOMEONE.id, ...(game.get('allies') as string[])]);
  return targets.flatMap((target) =>
    weapons.flatMap(({ id, label, spends }) =>
      (isRanged ? reachesOf(game, id) : (['effective'] as const)).map((reach) => ({
        id: [id, reach, target.id].join('|'),
        label: phrase(REACHES[reach], {
          target: target.name,
          weapon: id === 'unlisted' ? phrase('a weapon') : nested(label),
        }),
        spends: !given && spends,
      })),
    ),
  );
}

/** Every weapon in range fires, so ranges at which the same weapons fire make one plan. */
function volleyPlans(game: Context): Supplied[] {
  const [km, range, given] = [game.get('km'), game.get('range'), listOf(game.get('weapons'))];
  const bands = range
    ? [range as ShipRange]
    : km === null
      ? (['short', 'medium', 'long', 'contact'] as const)
      : [rangeBand(km as number)];
  const volleys = new Map<string, { band: ShipRange; weapons: Phrase[] }>();
  for (const band of bands) {
    const firing = weaponsAt(game, band).filter(({ id, closed }) => !closed && (!given.length || given.includes(id)));
    const arms = firing.map(({ id }) => id).join('+');
    if (arms && firing.length >= given.length && !volleys.has(arms))
      volleys.set(arms, { band, weapons: firing.map(({ label }) => nested(label)) });
  }
  const others = otherShips(game);
  const foes = others.filter((id) => game.ship(id).enemy !== game.ship().enemy);
  return targetsOf(game, () => (foes.length ? foes : [SOMEONE.id, ...others])).flatMap((target) =>
    [...volleys].map(([arms, { band, weapons }]) =>
      option(
        [arms, band, target.id].join('|'),
        phrase('{target}, with {weapon}', { target: target.name, weapon: weapons }),
      ),
    ),
  );
}

const partOfPlan: Operation<ImpulseDriveSheets> = {
  text: 'the {1} of the plan, or else {2}',
  takes: 'value',
  run(_, { value }) {
    const [plan, part, otherwise] = listOf(value);
    if (typeof plan !== 'string') return otherwise;
    const parts = plan.split('|');
    return part === 'target' ? parts.slice(PARTS.indexOf(part)).join('|') : parts[PARTS.indexOf(part as string)];
  },
};

export const planQueries = {
  'attack-plans': operation({
    text: 'each target, with each weapon',
    params: { tag: maybeText, ranged: flag },
    run: (game, { tag, ranged }) => attackPlans(game, tag, ranged),
  }),
  'volley-plans': operation({ text: 'each target, with the weapons that reach it', run: volleyPlans }),
  armed: operation({
    text: 'whether you have a weapon to hand',
    params: { tag: maybeText },
    run: (game, { tag }) => weaponOptions(game, tag).some(({ closed }) => !closed),
  }),
  'ship-armed': operation({
    text: 'whether the ship has a working weapon',
    run: (game) => workingSystems(game.ship(), game.rules).some(({ ranges }) => ranges?.length),
  }),
  'part-of-plan': partOfPlan,
};
