import { attempt, refuse } from '../../../core/errors.js';
import { inWords } from '../../../core/text.js';
import { DRIVES } from '../content/catalogs/drives.js';
import { delayShapes } from '../content/catalogs/shapes.js';
import { listedEntry } from '../reducers/lists.js';
import { DISTANCES } from '../reducers/names.js';
import { dailyLifeSupport, headcount } from '../reducers/ship/aboard.js';
import { daysToFill, MAX_DAYS, passDays, scoopFuel } from '../reducers/ship/days.js';
import { guilders, paymentsDue } from '../reducers/ship/money.js';
import { costOf, type Distance, fly, planTrip } from '../reducers/ship/travel.js';
import type { Ship } from '../state.js';
import { type Game, number, operation, option, unlessTooLate } from './define.js';

const days = { ...number, max: MAX_DAYS } as const;
const distance = { type: 'text', options: DISTANCES } as const;
const trip = { distance, ...delayShapes } as const;

const aboard = (game: Game) => headcount(game.state, game.shipId);
const driveOf = (game: Game) => listedEntry(game.rules, DRIVES, game.ship().driveType);

const dayCount = (count: number) => `${count} ${count === 1 ? 'day' : 'days'}`;

/** A distance with its cost, and a warning if the ship would run short on the way. */
function distanceLabel(game: Game, id: Distance): string {
  if (!driveOf(game)[id]) return inWords(id);
  const { days: taken, fuel, shortfall } = planTrip(game.ship(), id, aboard(game), game.rules).best;
  const lacking = [shortfall.fuel && 'fuel', shortfall.lifeSupport && 'life support'].filter(Boolean).join(' and ');
  return `${inWords(id)}: ${dayCount(taken)}, ${fuel} fuel${lacking && ` (short of ${lacking})`}`;
}

/** Stores a ship that days have passed for, says what they cost, and lets the hurt recover. */
function settleDays(game: Game, after: Ship, habitable: boolean): void {
  const [before, ship] = [game.ship(), game.shipId];
  const passed = after.day - before.day;
  const daily = habitable ? 0 : dailyLifeSupport(before, aboard(game), game.rules);
  game.setShip(after);
  if (!passed) return;
  const { 'life-support': status } = before.condition;
  if (daily && status !== 'working') {
    game.report('life-support-down', "{ship.name}'s Life Support is {status} from day {day}.", {
      ship,
      status,
      day: 1,
    });
  }
  if (daily && !after.lifeSupport) {
    const day = Math.max(1, Math.ceil(before.lifeSupport / daily));
    game.report('life-support-out', "{ship.name}'s life support runs out on day {day} of {passed}.", {
      ship,
      day,
      passed,
    });
    game.overflow('lifeSupport', daily * passed - before.lifeSupport, ship);
  }
  const missed = paymentsDue(before, passed);
  if (missed) {
    const owed = guilders(after.overdue);
    game.report('payment-missed', '{ship.name} falls behind on its debt: {owed} are overdue.', { ship, missed, owed });
    game.overflow('rep', missed - (before.rep - after.rep), ship);
  }
  game.follow({ convalesce: passed, with: { habitable }, on: '$ship' }, { ship });
}

function flyLeg(game: Game, leg: Parameters<typeof fly>[1]): void {
  const flown = fly(game.ship(), leg, aboard(game), game.rules);
  settleDays(game, flown, false);
  if (flown.stranded) game.follow({ move: 'outta-gas', with: { ship: '$ship' } }, { ship: game.shipId });
}

export const voyageOperations = {
  'pass-days': operation({
    text: '{days} days pass',
    params: { days, habitable: { type: 'flag', optional: true } },
    run(game, args) {
      const { habitable = game.ship().docked } = args;
      settleDays(game, passDays(game.ship(), args.days, { ...aboard(game), habitable }, game.rules), habitable);
    },
  }),
  scoop: operation({
    text: 'gather fuel for {days} days',
    params: { days },
    run: (game, args) => settleDays(game, scoopFuel(game.ship(), args.days, aboard(game), game.rules), false),
  }),
  'set-off': operation({
    text: 'if fuel is short for a {distance} trip, go as far as it lasts and stop',
    params: { distance },
    run(game, args) {
      if (costOf(game.ship(), args.distance, game.rules).fuel <= game.ship().fuel) return;
      game.follow([{ travel: args.distance }, { stop: true }]);
    },
  }),
  travel: operation({
    text: 'spend the days and fuel of a {distance} trip',
    params: trip,
    run: (game, { distance: leg, ...delay }) =>
      unlessTooLate(game, () => flyLeg(game, costOf(game.ship(), leg, game.rules, delay))),
  }),
  fly: operation({
    text: 'spend {days} days, {fuel} fuel and {toll} Guilders on a trip',
    params: { days, fuel: number, toll: { ...number, default: 0 } },
    run: flyLeg,
  }),
  'need-fuel': operation({
    text: 'have the fuel for it',
    params: trip,
    run(game, { distance: leg, ...delay }) {
      const ship = game.ship();
      const { fuel } = costOf(ship, leg, game.rules, delay);
      if (fuel > ship.fuel) refuse('too-little-fuel', `That needs ${fuel} fuel, and ${ship.name} has ${ship.fuel}.`);
    },
  }),
  'need-drive': operation({
    text: 'have a drive that travels by this move',
    run(game) {
      const { name, move } = driveOf(game);
      if (move !== game.move)
        refuse('wrong-drive', `${game.ship().name} has the ${name}, which cannot make this move.`);
    },
  }),
  'need-scoop': operation({
    text: 'have a working scoop, and room for fuel',
    run: (game) => daysToFill(game.ship(), game.rules),
  }),
  'plan-trip': operation({
    text: 'work out a {distance} trip',
    params: { distance },
    run(game, args) {
      const plan = planTrip(game.ship(), args.distance, aboard(game), game.rules);
      for (const [outlook, cost] of Object.entries(plan)) {
        const uses = `${dayCount(cost.days)}, {fuel} fuel, {lifeSupport} life support, {interest} interest`;
        const { fuel, lifeSupport } = cost.shortfall;
        const short =
          fuel || lifeSupport ? ' Short by {shortfall.fuel} fuel and {shortfall.lifeSupport} life support.' : '';
        game.report('trip-plan', `At {outlook}: ${uses}.${short}`, { outlook, ...cost });
      }
    },
  }),
};

export const voyageQueries = {
  distances: operation({
    text: "the distances on the drive's table",
    run: (game) =>
      DISTANCES.map((id) => option(id, distanceLabel(game, id), () => costOf(game.ship(), id, game.rules))),
  }),
  'drive-move': operation({ text: "the drive's move", run: (game) => driveOf(game).move }),
  'scoop-days': operation({
    text: 'the days of scooping that would fill the tanks',
    run(game) {
      const result = attempt(() => daysToFill(game.ship(), game.rules));
      return result.ok ? result.value : 0;
    },
  }),
};
