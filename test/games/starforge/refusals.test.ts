import * as game from 'starmoves/starforge';
import { negative, testRefusals } from '../../support/refusals.js';
import { aboard, party } from './support.js';

const kira = (fields = {}) => party(fields).characters.kira;
const { crew, ships } = aboard();
const vow = { name: 'Go home', rank: 'epic', ticks: 0, lifts: '' };

const unknown = (noun, act) => [`unknown-${noun}`, '', `Unknown ${noun} "x"`, () => act('x')];

testRefusals([
  ...['gainMomentum', 'loseMomentum', 'setbackFrom', 'gainHealth', 'gainSpirit'].map((name) =>
    negative('amount', (bad) => game[name](kira(), bad)),
  ),
  ...['gainSupply', 'loseSupply'].map((name) => negative('amount', (bad) => game[name](crew, bad))),
  negative('max', (bad) => game.gainMomentum(kira(), 1, bad)),
  negative('reset', (bad) => game.resetMomentum(kira(), bad)),
  negative('harm', (bad) => game.sufferHarm(kira(), bad)),
  negative('stress', (bad) => game.sufferStress(kira(), bad)),
  negative('marks', (bad) => game.markProgress(vow, bad)),
  negative('dots', (bad) => game.beginTraversal(kira(), bad)),
  negative('damage', (bad) => game.damageVehicle(ships.kestrel, bad)),
  negative('amount', (bad) => game.repairVehicle(ships.kestrel, bad)),
  negative('index', (bad) => game.forsakeVow(kira(), bad)),
  unknown('rank', game.rankLevel),
  unknown('rank', (rank) => game.markProgress({ rank, ticks: 0 })),
  unknown('rank', (bad) => game.swearVow(kira(), 'Go home', bad)),
  unknown('debility', (bad) => game.markDebility(kira(), bad)),
  unknown('debility', (bad) => game.clearDebility(kira(), bad)),
  unknown('outcome', (bad) => game.settleInitiative(kira(), bad)),
  unknown('outcome', (bad) => game.fulfillVow(kira({ vows: [vow] }), 0, bad)),
  unknown('cover', (bad) => game.setCover(crew, bad)),
  unknown('cover', (bad) => game.positionValue(kira({ position: 'taking-cover' }), bad)),
  unknown('position', (bad) => game.takePosition(kira(), bad)),
  ['no-momentum', 'momentum', 'above 0', () => game.burnMomentum(kira({ momentum: 0 }))],
  ['permanent', 'maimed', 'maimed is permanent', () => game.clearDebility(kira(), 'maimed')],
  ['bound-by-vow', 'cursed', 'fulfilling the vow', () => game.clearDebility(kira(), 'cursed')],
  ['not-in-fight', '', 'Enter the Fray', () => game.turnTide(kira())],
  ['once-per-fight', '', 'already turned', () => game.turnTide(kira({ inFight: true, turnedTide: true }))],
  ['has-initiative', '', 'already has', () => game.turnTide(kira({ inFight: true, initiative: true }))],
  ['unknown-vow', 'vows', 'no vow at index 2', () => game.forsakeVow(kira(), 2)],
]);
