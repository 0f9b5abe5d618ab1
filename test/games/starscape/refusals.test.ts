import * as game from 'starmoves/starscape';
import { testRefusals } from '../../support/refusals.js';

const {
  crew,
  characters: { ines, bram },
  ships: { halcyon },
} = game.sampleGame();
const planning = game.beginPlan(crew, ['ines', 'bram', 'suri']);
const unarmed = { ...halcyon, damage: ['weapons', 'weapons'] };

testRefusals([
  ['not-enough-trust', 'amount', 'cannot wager 4', () => game.wagerTrust(ines, 4)],
  ['not-enough-trust', 'amount', 'cannot put in 4', () => game.addToPool(planning, 'ines', ines, 4)],
  ['unknown-condition', 'condition', '"bored"', () => game.markCondition(ines, 'bored')],
  ['already-marked', 'condition', 'already marked "angry"', () => game.markCondition(bram, 'angry')],
  ['not-marked', 'condition', 'Marked: none.', () => game.clearCondition(ines, 'angry')],
  [
    'not-marked',
    'condition',
    'Marked: angry, guilty.',
    () => game.clearCondition(game.markCondition(bram, 'guilty'), 'afraid'),
  ],
  ['unknown-system', 'system', '"sails"', () => game.damageShip(halcyon, 'sails')],
  ['inoperable', 'system', 'no box left', () => game.damageShip(unarmed, 'weapons')],
  ['not-damaged', 'system', 'no damage to "weapons"', () => game.repairShip(halcyon, 'weapons')],
  ['plan-under-way', '', 'End Teamwork', () => game.beginPlan(planning, ['a', 'b', 'c'])],
  ['wrong-type', 'members', 'a list', () => game.beginPlan(crew, 'abc')],
  ['wrong-type', 'members.2', 'text', () => game.beginPlan(crew, ['a', 'b', 3])],
  ['small-team', 'members', 'not 2', () => game.beginPlan(crew, ['a', 'b', 'b'])],
  ['reserved-id', 'members', '__proto__', () => game.beginPlan(crew, ['a', 'b', '__proto__'])],
  ['not-in-team', 'id', '"oko" has no part', () => game.addToPool(planning, 'oko', ines, 1)],
  ['empty-pool', '', 'no Trust', () => game.spendPool(planning, 'ines')],
  ['unknown-result', 'result', '"draw"', () => game.endPlan(planning, 'draw')],
  ['no-plan', '', 'Begin one', () => game.endPlan(crew, 'success')],
]);
