import { refuse } from '../../../core/errors.js';
import { settingOf } from '../content.js';
import { keyed } from '../lists.js';
import { loadCargo, unloadCargo } from '../ship/cargo.js';
import { repairSystem } from '../ship/damage.js';
import { amountDue, earn, makePayment, spend, totalOwed } from '../ship/money.js';
import { buyFuel, buyLifeSupport, buySupplies, dock, halvedBy, undock } from '../ship/port.js';
import { loseRep, markRep, REP_TRACK } from '../ship/reputation.js';
import { fuelMax } from '../ship/systems.js';
import { fields } from '../state.js';
import { flag, type Game, named, number, operation, text, texts } from './define.js';
import { needRareGoods } from './gear.js';

const CARE_PRICE = 1000;

const amount = { amount: number } as const;
const price = { ...number, default: 0 } as const;
const benefit = { type: 'text', options: fields.ship.benefits.of.options } as const;

/** The highest list price that capital covers, where this benefit would halve it. */
function budget(game: Game, halving: (typeof benefit.options)[number]): number {
  const { capital, benefits } = game.ship();
  return Math.min(Number.MAX_SAFE_INTEGER, benefits.includes(halving) ? capital * 2 : capital);
}

export const portOperations = {
  earn: operation({
    text: 'earn {amount} Guilders',
    params: amount,
    run: (game, args) => game.setShip(earn(game.ship(), args.amount)),
  }),
  spend: operation({
    text: 'spend {amount} Guilders',
    params: amount,
    run: (game, args) => game.setShip(spend(game.ship(), args.amount)),
  }),
  'pay-lender': operation({
    text: 'pay the lender {amount} Guilders',
    params: amount,
    run: (game, args) => game.setShip(makePayment(game.ship(), args.amount)),
  }),
  'mark-rep': operation({
    text: 'mark {checks} on the Rep track',
    params: { checks: { ...number, default: 1 } },
    run(game, { checks }) {
      const { rep, repTrack } = game.ship();
      game.setShip(markRep(game.ship(), checks));
      game.overflow('rep', rep + Math.floor((repTrack + checks) / REP_TRACK) - game.ship().rep, game.shipId);
    },
  }),
  'lose-rep': operation({
    text: 'lose {amount} Rep',
    params: { amount: { ...number, default: 1 } },
    run(game, args) {
      const { rep } = game.ship();
      game.setShip(loseRep(game.ship(), args.amount));
      game.overflow('rep', args.amount - (rep - game.ship().rep), game.shipId);
    },
  }),
  dock: operation({ text: 'pay the fee and dock', run: (game) => game.setShip(dock(game.ship(), [], game.rules)) }),
  undock: operation({ text: 'leave port', run: (game) => game.setShip(undock(game.ship())) }),
  'win-benefit': operation({
    text: 'keep this benefit ({benefit}) until the ship leaves',
    params: { benefit },
    run: (game, args) => game.edit({ benefits: [...new Set([...game.ship().benefits, args.benefit])] }, game.shipId),
  }),
  'buy-fuel': operation({
    text: 'buy {units} fuel',
    params: { units: number },
    run: (game, { units }) => game.setShip(buyFuel(game.ship(), units, game.rules)),
  }),
  'buy-life-support': operation({
    text: 'buy {amount} life support',
    params: { ...amount, price },
    run: (game, args) => game.setShip(buyLifeSupport(game.ship(), args.amount, args.price)),
  }),
  'load-cargo': operation({
    text: 'load {cargo}',
    params: { cargo: text, hidden: flag, price, cheap: flag, rare: flag },
    run(game, { cargo, hidden, cheap, rare, ...args }) {
      const ship = game.ship();
      if (rare) needRareGoods(game);
      if (cheap && !ship.benefits.includes('cheap-cargo')) refuse('not-in-stock', 'No cargo goes cheap here.');
      const paid = spend(ship, cheap ? halvedBy(ship, 'cheap-cargo', args.price) : args.price);
      game.setShip(loadCargo(paid, { name: cargo, hidden }, game.rules));
    },
  }),
  'unload-cargo': operation({
    text: 'unload {cargo}',
    params: { cargo: text, price },
    run: (game, args) => game.setShip(earn(unloadCargo(game.ship(), args.cargo), args.price)),
  }),
  'port-repairs': operation({
    text: 'have {systems} repaired',
    params: { systems: texts, price, days: price },
    run(game, { systems, ...args }) {
      const paid = buySupplies(game.ship(), args.price);
      game.setShip(systems.reduce((ship, key) => repairSystem(ship, key, game.rules), paid));
      game.follow({ 'pass-days': halvedBy(paid, 'repair-crew', args.days) });
    },
  }),
  'expert-care': operation({
    text: 'heal all the Harm of {patients}, for a day and 1,000 Guilders each',
    params: { patients: texts },
    run(game, { patients }) {
      game.setShip(spend(game.ship(), CARE_PRICE * patients.length));
      game.follow([{ heal: 'expert-care', on: '$patients' }, { 'pass-days': 1 }]);
    },
  }),
};

export const portQueries = {
  budget: operation({
    text: 'the highest list price that the crew can meet',
    run: (game) => (game.get('ship') ? budget(game, 'merchant') : 0),
  }),
  'cargo-budget': operation({
    text: 'the highest list price that the crew can meet for cargo',
    params: { cheap: flag },
    run: (game, { cheap }) => (cheap ? budget(game, 'cheap-cargo') : game.ship().capital),
  }),
  'fuel-to-buy': operation({
    text: 'the fuel that fits and can be paid for',
    run(game) {
      const room = fuelMax(game.ship(), game.rules) - game.ship().fuel;
      const each = settingOf(game.rules, 'fuelPrice');
      return each ? Math.min(room, Math.floor(budget(game, 'merchant') / each)) : room;
    },
  }),
  'care-to-buy': operation({
    text: 'how many people the crew can pay to heal',
    run: (game) => Math.floor(game.ship().capital / CARE_PRICE),
  }),
  'amount-due': operation({ text: 'what is overdue, and the interest', run: (game) => amountDue(game.ship()) }),
  'total-owed': operation({ text: 'all that the ship owes', run: (game) => totalOwed(game.ship()) }),
  'own-cargo': operation({ text: 'the cargo', run: (game) => keyed(game.ship().cargo).map(named) }),
};
