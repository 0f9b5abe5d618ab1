import { phrase, render } from '../../../core/phrase.js';
import { OUTCOMES } from '../../../dice/faces.js';
import { gainHealth, gainSpirit, lowerMeter } from '../../../ironsworn/meters.js';
import { burnMomentumTo } from '../../../ironsworn/momentum.js';
import { SUFFER_CHOICE, TRAVEL_COST } from '../content/costs.js';
import { IMPACTS } from '../reducers/impacts.js';
import { gainIntegrity, gainSupply } from '../reducers/meters.js';
import { amount, type Game, once, operation, optionalText, store } from './define.js';

export function raiseHealth(game: Game, id: string, amount: number): void {
  const before = game.character(id);
  const { health } = gainHealth(before, amount);
  game.edit({ health, dying: before.dying && !health }, id);
  game.overflow('health', before.health + amount - health, id);
}

export function raiseIntegrity(game: Game, id: string, amount: number): void {
  const before = game.ship(id);
  const after = gainIntegrity(before, amount);
  store(game, id, before, after.integrity ? { ...after, crippled: false, failing: false } : after);
  game.overflow('integrity', before.integrity + amount - after.integrity, id);
}

export const meterOperations = {
  'gain-health': operation({
    text: 'take +{amount} health',
    params: amount,
    run: (game, { amount }) => raiseHealth(game, game.subject, amount),
  }),
  'gain-spirit': operation({
    text: 'take +{amount} spirit',
    params: amount,
    run(game, { amount }) {
      const before = game.character();
      game.setCharacter(gainSpirit(before, amount));
      game.overflow('spirit', before.spirit + amount - game.character().spirit);
    },
  }),
  'gain-supply': operation({
    text: 'take +{amount} supply',
    params: amount,
    run(game, { amount }) {
      const before = game.state.crew;
      game.setCrew(gainSupply(before, amount));
      game.overflow('supply', before.supply + amount - game.state.crew.supply, 'crew');
    },
  }),
  'gain-integrity': operation({
    text: 'take +{amount} integrity',
    params: amount,
    run: (game, { amount }) => raiseIntegrity(game, game.shipId, amount),
  }),
  'lower-meter': operation({
    text: 'suffer -{amount} {meter}',
    params: { ...amount, meter: { type: 'text', options: ['health', 'spirit', 'integrity'] } },
    run(game, { amount, meter }) {
      const id = meter === 'integrity' ? game.shipId : game.subject;
      const before = game.read(meter, id) as number;
      game.edit(lowerMeter({ [meter]: before } as Record<typeof meter, number>, meter, amount), id);
      return Math.min(before, amount);
    },
  }),
  'run-out': operation({
    text: 'mark unprepared',
    params: once,
    run(game) {
      if (!game.state.crew.supply) game.edit({ unprepared: true }, 'crew');
    },
  }),
  'mark-impact': operation({
    text: 'mark {impact}',
    params: { impact: { type: 'text', options: IMPACTS } },
    run: (game, { impact }) => game.edit({ [impact]: true }),
  }),
  'burn-momentum': operation({
    text: 'burn momentum',
    params: { reset: { type: 'number', min: 0 } },
    run(game, { reset }) {
      const character = game.character();
      const { momentum } = burnMomentumTo(character, Math.min(reset, game.read('momentumMax') as number));
      const source = phrase('burned momentum {burned}', { burned: character.momentum });
      game.changeRoll({ source: render(source), phrase: source, burn: character.momentum });
      game.edit({ momentum });
    },
  }),
  suffer: operation({
    text: 'make a suffer move (-{amount})',
    params: { amount: { type: 'number', min: 1 }, instead: optionalText },
    run: (game) => game.follow(SUFFER_CHOICE),
  }),
  'travel-cost': operation({
    text: 'make one suffer move (-2) or two (-1), or meet trouble where you arrive',
    params: once,
    run: (game) => game.follow(TRAVEL_COST),
  }),
  'pay-price': operation({
    text: 'Pay the Price',
    params: once,
    run: (game) => game.follow({ move: 'pay-the-price' }),
  }),
};

export const meterQueries = {
  'burn-result': operation({
    text: 'the better outcome that burning momentum would give',
    run(game) {
      const { momentum } = game.character();
      const now = momentum > 0 && game.roll?.outcome;
      if (!now || now === 'strong-hit' || game.rules.moves[game.move]?.tags?.includes('no-burn')) return null;
      const { outcome } = game.rollWith({ source: '', burn: momentum });
      if (OUTCOMES.indexOf(outcome) <= OUTCOMES.indexOf(now)) return null;
      return phrase(outcome === 'weak-hit' ? 'weak hit' : 'strong hit');
    },
  }),
};
