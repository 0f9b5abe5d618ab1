import { pickThen } from '../moves/parts.js';
import { type Carried, dropGear, hasTag, wearGear, whyUnready } from '../reducers/crew/gear.js';
import { rangesOf } from '../reducers/crew/weapon-harm.js';
import { flag, type Game, isAwake, living, maybeText, named, operation, option, points, text } from './define.js';
import { carried } from './gear.js';

const weapon = { weapon: maybeText } as const;

function weaponsOf(game: Game): Carried[] {
  return carried(game).filter(({ harm }) => harm !== undefined);
}

function weaponNamed(game: Game, key: string | undefined): Carried | undefined {
  return weaponsOf(game).find((held) => held.key === key);
}

export const attackOperations = {
  'deal-harm': operation({
    text: "deal your weapon's harm",
    params: { ...weapon, doubled: flag, harm: { ...points.amount, max: 100, optional: true } },
    run(game, args) {
      const held = weaponNamed(game, args.weapon);
      const harm = args.harm ?? held?.harm;
      if (harm !== undefined) {
        const ap = held ? hasTag(held, 'ap') : false;
        return game.follow({ 'weapon-harm': args.doubled ? harm * 2 : harm, with: { ap }, on: '$target' });
      }
      game.follow([
        { ask: "What is the weapon's harm?", type: 'number', max: 20, default: 1, as: 'harm' },
        { 'deal-harm': true, with: { harm: '$harm', doubled: args.doubled } },
      ]);
    },
  }),
  'spend-weapon': operation({
    text: 'the weapon loses a use if it counts them, and leaves your hand if thrown',
    params: { ...weapon, thrown: flag },
    run(game, args) {
      const held = weaponNamed(game, args.weapon);
      if (!held) return;
      const worn = wearGear(game.character(), held);
      // What is thrown of a weapon with uses is one use, and the rest stay in hand.
      game.setCharacter(args.thrown && !held.uses ? dropGear(worn, held.key, game.rules) : worn);
    },
  }),
  'strike-back': operation({
    text: 'they attack {victim}',
    params: { victim: text },
    run(game, { victim }) {
      if (game.kindOf(game.subject) === 'foe') {
        const { attack, ap, disarmed } = game.foe();
        if (!disarmed) game.follow({ 'weapon-harm': attack, with: { ap }, on: '$victim' });
      } else if (game.kindOf(game.subject) !== 'character') {
        game.follow([
          { ask: 'What harm does their attack deal?', type: 'number', max: 20, default: 1, who: 'gm', as: 'harm' },
          { 'weapon-harm': '$harm', on: '$victim' },
        ]);
      } else if (isAwake(living(game))) game.follow({ 'offer-attack': true }, { target: victim });
    },
  }),
  'offer-attack': operation({
    text: "you may deal a weapon's harm",
    run(game) {
      const attack = [{ 'deal-harm': '$weapon' }, { 'spend-weapon': '$weapon' }] as const;
      const then = { if: { not: { is: ['$weapon', 'no-attack'] } }, then: attack };
      const options = [{ id: 'no-attack', label: 'Deal no harm' }];
      game.follow(pickThen('Attack with what?', '$own-weapons', 'weapon', then, { options }));
    },
  }),
  disarm: operation({
    text: 'they are disarmed or disabled',
    run(game) {
      if (game.kindOf(game.subject) === 'foe') game.edit({ disarmed: true });
      else if (!living(game)) game.report('disarmed', 'They are disarmed or disabled.');
      else for (const { key } of weaponsOf(game)) game.setCharacter(dropGear(game.character(), key, game.rules));
    },
  }),
};

export const attackQueries = {
  'own-weapons': operation({
    text: 'your weapons',
    params: { tag: maybeText },
    run(game, { tag }) {
      const weapons = weaponsOf(game).map((held) => {
        const closed = whyUnready(held) ?? (tag && !hasTag(held, tag) && `${held.name} has no ${tag} tag.`);
        return { ...named(held), ...(closed && { closed }) };
      });
      return weapons.length ? weapons : [option('unlisted', 'A weapon that is not on the sheet')];
    },
  }),
  'ranges-of': operation({
    text: 'the ranges that {weapon} is effective at',
    params: weapon,
    run(game, args) {
      const held = weaponNamed(game, args.weapon);
      return held ? rangesOf(held) : [];
    },
  }),
  'best-range': operation({
    text: 'the furthest range that {weapon} is effective at',
    params: weapon,
    run(game, args) {
      const held = weaponNamed(game, args.weapon);
      return held && rangesOf(held).at(-1);
    },
  }),
  throwable: operation({
    text: 'whether {weapon} would leave your hand if thrown',
    params: weapon,
    run(game, args) {
      const held = weaponNamed(game, args.weapon);
      return held !== undefined && held.uses === undefined;
    },
  }),
};
