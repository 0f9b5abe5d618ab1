import { OUTCOMES } from '../../../dice/faces.js';
import { CREW } from '../../../engine/sheets/sheets.js';
import { clearDebility } from '../reducers/debilities.js';
import { gainHealth, gainSpirit, sufferHarm, sufferStress } from '../reducers/harm.js';
import { burnMomentum, DEBILITIES, gainMomentum, loseMomentum, setbackFrom } from '../reducers/momentum.js';
import { gainSupply, loseSupply } from '../reducers/supply.js';
import { damageVehicle, gainIntegrity } from '../reducers/vehicle.js';
import type { Character } from '../state.js';
import { amount, type Game, operation } from './define.js';

const debility = { debility: { type: 'text', options: DEBILITIES } } as const;

/** Stores a character who has lost `momentum`. What fell below −6 leads to Face a Setback. */
function afterLoss(game: Game, next: Character, momentum: number): void {
  const setback = setbackFrom(game.character(), momentum);
  game.setCharacter(next);
  if (setback) game.follow({ move: 'face-a-setback', with: { amount: setback } });
}

function suffering(track: 'health' | 'spirit', suffer: typeof sufferHarm) {
  return operation({
    text: `lose {amount} ${track}, and momentum for what it cannot absorb`,
    params: amount,
    run(game, { amount }) {
      const character = game.character();
      afterLoss(game, suffer(character, amount), Math.max(0, amount - character[track]));
    },
  });
}

function gaining(
  track: 'health' | 'spirit' | 'momentum',
  gain: (character: Character, amount: number, game: Game) => Character,
) {
  return operation({
    text: `take +{amount} ${track}`,
    params: amount,
    run(game, { amount }) {
      const before = game.character();
      const after = gain(before, amount, game);
      game.setCharacter(after);
      game.overflow(track, before[track] + amount - after[track]);
    },
  });
}

export const trackOperations = {
  'gain-momentum': gaining('momentum', (character, amount, game) =>
    gainMomentum(character, amount, game.read('momentumMax') as number),
  ),
  'gain-health': gaining('health', gainHealth),
  'gain-spirit': gaining('spirit', gainSpirit),
  'lose-health': suffering('health', sufferHarm),
  'lose-spirit': suffering('spirit', sufferStress),
  'lose-momentum': operation({
    text: 'lose {amount} momentum',
    params: amount,
    run: (game, { amount }) => afterLoss(game, loseMomentum(game.character(), amount), amount),
  }),
  'burn-momentum': operation({
    text: 'burn momentum',
    run(game) {
      const character = game.character();
      const burned = burnMomentum(character, game.read('momentumReset') as number);
      game.changeRoll({ source: `burned momentum ${character.momentum}`, burn: character.momentum });
      game.setCharacter(burned);
    },
  }),
  'mark-debility': operation({
    text: 'mark {debility}',
    params: debility,
    run: (game, { debility }) => game.edit({ [debility]: true }),
  }),
  'clear-debility': operation({
    text: 'clear {debility}',
    params: debility,
    run: (game, { debility }) => game.edit({ [debility]: clearDebility(game.character(), debility)[debility] }),
  }),
  'gain-supply': operation({
    text: 'take +{amount} supply',
    params: amount,
    run(game, { amount }) {
      const { crew } = game.state;
      game.setCrew(gainSupply(crew, amount));
      game.overflow('supply', crew.supply + amount - game.state.crew.supply, CREW);
    },
  }),
  'lose-supply': operation({
    text: 'lose {amount} supply',
    params: amount,
    run(game, { amount }) {
      const { crew } = game.state;
      const { supply, unprepared } = loseSupply(crew, amount);
      const short = amount - (crew.supply - supply);
      game.edit({ supply }, CREW);
      if (short || unprepared !== crew.unprepared) game.follow({ move: 'out-of-supply', with: { amount: short } });
    },
  }),
  'lose-integrity': operation({
    text: 'the vehicle loses {amount} integrity, and you momentum for what it cannot absorb',
    params: amount,
    run(game, { amount }) {
      const vehicle = game.ship();
      game.setShip(damageVehicle(vehicle, amount));
      if (amount > vehicle.integrity) game.follow({ 'lose-momentum': amount - vehicle.integrity });
    },
  }),
  'gain-integrity': operation({
    text: 'the vehicle takes +{amount} integrity',
    params: amount,
    run(game, { amount }) {
      const vehicle = game.ship();
      game.setShip(gainIntegrity(vehicle, amount));
      game.overflow('integrity', vehicle.integrity + amount - game.ship().integrity, game.shipId);
    },
  }),
};

export const trackQueries = {
  'burn-result': operation({
    text: 'the better outcome that burning momentum would give',
    run(game) {
      const { momentum } = game.character();
      const now = momentum > 0 && game.roll?.outcome;
      if (!now || now === 'strong-hit') return null;
      const { outcome } = game.rollWith({ source: '', burn: momentum });
      return OUTCOMES.indexOf(outcome) > OUTCOMES.indexOf(now) ? outcome.replace('-', ' ') : null;
    },
  }),
  vehicles: operation({
    text: 'the vehicles that are not destroyed',
    run: ({ state }) => Object.keys(state.ships).filter((id) => !state.ships[id]?.destroyed),
  }),
};
