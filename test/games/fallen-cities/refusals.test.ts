import * as game from 'starmoves/fallen-cities';
import { negative, testRefusals } from '../../support/refusals.js';
import { rulesWith } from './pack.js';
import { sheet, VETERAN } from './support.js';

const { drone, warden } = game.sampleGame().foes;
const ana = sheet();
const armed = { aliens: [{ name: 'Gun', noJamming: true, fault: 'offline' }] };
const take =
  (option, rest = {}, fields = {}, rules = undefined) =>
  () =>
    game.takeAdvancement(sheet({ ...VETERAN, ...fields }), { option, ...rest }, rules);
const improve = (improvement, name = undefined) => take('bonded-alien', { item: 'Gun', improvement, name }, armed);
const medic = rulesWith({ playbooks: [{ id: 'medic', name: 'Medic', moves: [{ name: 'Stitch' }] }] });

const missing = (name, act) => ['missing-argument', name, `Give the ${name}.`, act];

testRefusals([
  negative('damage', (bad) => game.takeDamage(ana, bad)),
  negative('damage', (damage) => game.dealDamage(drone, ana, { damage })),
  negative('damage', game.applyDefender),
  negative('damage', (bad) => game.applyFinisher(bad, 1)),
  negative('left', (bad) => game.applyFinisher(1, bad)),
  ...['gainRift', 'sufferStress', 'findSalvage'].map((name) => negative('amount', (bad) => game[name](ana, bad))),
  ['faulty-item', 'item', 'is offline', () => game.dealDamage(drone, sheet(armed), { damage: 1, item: 'Gun' })],
  ['blank-name', 'item', 'blank', () => game.dealDamage(drone, ana, { damage: 1, item: ' ' })],
  ['major-foe', 'target', 'Warden', () => game.slay(warden)],
  missing('power', () => game.burnRift(ana)),
  ['too-little-rift', '', 'Ana has 0', () => game.burnRift(ana, 'blink')],
  ['already-held', 'power', 'that power', () => game.burnRift(sheet({ rift: 10, abilities: ['blink'] }), 'blink')],
  ['unknown-area', 'area', '"tail"', () => game.mutate(ana, 'tail')],
  missing('other', () => game.changeHx(ana, undefined, 1)),
  ['reserved-id', 'other', '__proto__', () => game.changeHx(ana, '__proto__', 1)],
  ['wrong-type', 'change', 'whole number', () => game.changeHx(ana, 'bo', 0.5)],
  ['wrong-type', 'x', 'The column', () => game.blink(ana, { x: 0.5, y: 0 }, 'strong-hit')],
  ['wrong-type', 'y', 'The row', () => game.blink(ana, { x: 0, y: 0.5 }, 'strong-hit')],
  ['unknown-hit', 'hit', '"miss"', () => game.blink(ana, { x: 1, y: 0 }, 'miss')],
  ['too-far', 'to', 'eight squares', () => game.blink(ana, { x: 1, y: 5 }, 'weak-hit')],
  ['unknown-option', 'option', '"luck"', take('luck')],
  ['retired', '', 'exit', take('hope', {}, { retired: true })],
  ['no-advancement', '', '5 XP', take('hope', {}, { advancements: 0 })],
  ['too-few-moves', 'option', 'need 5', take('hope', {}, { playbookMoves: [] })],
  ['once-only', 'option', 'once only', take('calm', {}, { crossedOff: ['calm'] })],
  ['trait-at-max', 'option', 'past +2', take('calm', {}, { calm: 2 })],
  ['already-held', '', 'that move', take('advanced-move', { advancedMove: 'headshot' }, { abilities: ['headshot'] })],
  missing('mate', take('tag', { tag: 'rapport' })),
  missing('name', take('tag', { tag: 'expert' })),
  missing('name', take('contact')),
  missing('name', take('playbook-move')),
  missing('playbook', take('retrain')),
  missing('surgery', take('under-the-knife')),
  missing('name', take('under-the-knife', { surgery: 'bioware' })),
  ['unknown-surgery', 'surgery', '"wings"', take('under-the-knife', { surgery: 'wings' })],
  ['unknown-move', 'name', 'Stitch', take('playbook-move', { name: 'Six' }, {}, medic)],
  ['already-held', 'name', '"One"', take('playbook-move', { name: 'One' })],
  ['missing-prerequisite', 'name', '"Nine" first', take('playbook-move', { name: 'Ten', requires: ['Nine'] })],
  ['wrong-type', 'requires.0', 'text', take('playbook-move', { name: 'Ten', requires: [9] })],
  ['own-playbook', 'playbook', 'own playbook', take('retrain', { playbook: 'Medic' })],
  [
    'once-per-playbook',
    'playbook',
    '"Spy"',
    take('cross-train', { playbook: 'Spy' }, { crossTraining: [{ name: 'Lie', playbook: 'Spy' }] }),
  ],
  missing('item', take('bonded-alien')),
  missing('item', take('bonded-alien', { improvement: 'harm' })),
  missing('item', () => game.setFault(ana)),
  missing('name', improve('forward')),
  missing('name', improve('other')),
  ['unknown-id', 'item', 'Bond one first', () => game.setFault(ana, 'Gun', 'jammed')],
  ['unknown-fault', 'fault', '"wet"', () => game.setFault(sheet(armed), 'Gun', 'wet')],
  ['already-held', 'item', 'Improve it', take('bonded-alien', { item: 'gun' }, armed)],
  ['unknown-improvement', 'improvement', '"shiny"', improve('shiny')],
  ['already-held', 'improvement', 'never jams', improve('no-jamming')],
]);
