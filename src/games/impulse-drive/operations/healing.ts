import { refuse } from '../../../core/errors.js';
import { gearOf, hasTag, readyGearOf, useGear } from '../reducers/crew/gear.js';
import { harmOf } from '../reducers/crew/harm.js';
import { CURES, type Cure, heal, treat } from '../reducers/crew/healing.js';
import { shipOf } from '../reducers/ship/aboard.js';
import { workingSystems } from '../reducers/ship/systems.js';
import type { Character } from '../state.js';
import { flag, type Game, living, number, operation, text, unlessTooLate } from './define.js';

const cure = { type: 'text', options: CURES } as const;

function wouldHelp(character: Character, by: Cure): boolean {
  return harmOf(heal(character, by)) < harmOf(character);
}

/** The living whom a cure would help. Nobody heals in a cryo pod. */
function patients(game: Game, helped: (character: Character) => boolean): string[] {
  return Object.keys(game.state.characters).filter((id) => {
    const character = living(game, id);
    return character && !character.inCryo && helped(character);
  });
}

function inMedbay(game: Game, character: Character): boolean {
  return !character.ashore && workingSystems(game.ship(), game.rules).some(({ medbay }) => medbay);
}

function medkitOf(game: Game) {
  const character = game.character();
  const medkit = readyGearOf(character, game.rules).find((item) => hasTag(item, 'medkit'));
  const spent = gearOf(character, game.rules).some((item) => hasTag(item, 'medkit'));
  return medkit ?? refuse('no-medkit', `${character.name} has no medkit${spent ? ' fit to use' : ''}.`);
}

export const healingOperations = {
  heal: operation({
    text: 'heal by {cure}',
    params: { cure },
    run(game, args) {
      const character = living(game);
      if (character) game.setCharacter(heal(character, args.cure));
    },
  }),
  treat: operation({
    text: 'have {days} days of treatment',
    params: { days: number },
    run(game, { days }) {
      const character = living(game);
      if (character) game.setCharacter(treat(character, days));
    },
  }),
  'need-medkit': operation({ text: 'have a medkit', run: (game) => medkitOf(game).key }),
  'first-aid': operation({
    text: 'use a medkit on {patient}',
    params: { patient: text },
    run: (game) =>
      unlessTooLate(game, () => {
        game.setCharacter(useGear(game.character(), medkitOf(game).key, game.rules));
        game.follow({ heal: 'first-aid', on: '$patient' });
      }),
  }),
  convalesce: operation({
    text: 'let the hurt rest for {days} days',
    params: { days: number, habitable: flag, facility: { type: 'flag', optional: true } },
    run(game, { days, habitable, facility }) {
      const theirs = (character: Character) => shipOf(game.state, character) === game.shipId;
      const untreated = (character: Character) =>
        theirs(character) && character.badlyInjured && !inMedbay(game, character);
      if (facility === undefined && habitable && patients(game, untreated).length) {
        return game.follow([
          { ask: 'Is there a medical facility to use?', type: 'flag', as: 'facility', default: game.ship().docked },
          { convalesce: days, with: { habitable, facility: '$facility' } },
        ]);
      }
      const treated = patients(game, (one) => theirs(one) && one.badlyInjured && (facility || inMedbay(game, one)));
      const hurt = patients(game, (one) => theirs(one) && wouldHelp(one, 'rest'));
      const all = [...new Set([...treated, ...hurt])];
      if (!all.length) return;
      const recover = {
        if: { includes: ['$treated', '$one'] },
        then: { treat: days, on: '$one' },
        else: { heal: 'rest', on: '$one' },
      };
      game.follow(
        [
          {
            choose: [0, all.length],
            text: 'Who spends the time recovering?',
            from: '$all',
            default: '$all',
            as: 'resting',
          },
          { each: '$resting', as: 'one', do: recover },
        ],
        { all, treated },
      );
    },
  }),
};

export const healingQueries = {
  'helped-by': operation({
    text: 'those whom {cure} would help',
    params: { cure },
    run: (game, args) => patients(game, (character) => wouldHelp(character, args.cure)),
  }),
};
