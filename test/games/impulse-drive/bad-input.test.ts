import * as reducers from 'starmoves/impulse-drive';
import { expect, test } from 'vitest';
import { deepFreeze, refusal } from '../../support/script.js';
import { character, fitted, game, newcomer, ship } from './table.js';

const ana = deepFreeze(character({ advances: 1, movesTrack: 4 }));
const wren = deepFreeze(ship({ ...fitted('lasers'), driveType: 'subspace', capital: 1_000_000 }));
const { guard } = game({ foes: { guard: {} } }).foes;
const four = { people: 4 };
const hull = { name: 'X', helm: 0, tactical: 1, engineering: 1, crew: 3 };

test.each([
  ['createCharacter', 'no plan', [undefined], /plan must be an object/],
  ['createCharacter', 'a head start', [{ ...newcomer, gearSlots: 5 }], /Unknown field "gearSlots"/],
  ['createCharacter', 'gear that is no list', [{ ...newcomer, gear: 'pistol' }], /gear must be a list/],
  ['createCharacter', 'no foibles', [{ ...newcomer, foibles: undefined }], /two foibles/],
  ['buildShip', 'a better Drive than −1', [{ ...hull, drive: 3 }], /Unknown field "drive"/],
  ['buildShip', 'capital of its own', [{ ...hull, capital: 9 }], /Unknown field "capital"/],
  ['buildShip', 'systems that are no list', [{ ...hull, systems: 'lasers' }], /systems must be a list/],
  ['markCalamity', 'an entry that is no list', [ana, 5, 7], /entries must be a list/],
  ['markCalamity', 'an entry past the list', [ana, 1, [11]], /from 1 up to 10/],
  ['gainAdvance', 'more than a sheet holds', [ana, 1000], /up to 999/],
  ['placeAdvance', 'an unknown Approach', [ana, 'approaches', 'lucky'], /Unknown approach/],
  ['placeAdvance', 'null for a move', [ana, 'moves', null], /Say which move/],
  ['learnMove', 'a move with no name', [ana, { slot: 'past' }], /needs a `name`/],
  ['gainFoible', 'no text', [ana, undefined], /foible must be text/],
  ['soakHarm', 'a bare number', [ana, 2], /blow must be an object/],
  ['soakHarm', 'a misspelt key', [ana, { harm: 2, AP: true }], /Unknown field "AP"/],
  ['harmFoe', 'text for a flag', [guard, { harm: 2, ap: 'no' }], /true or false/],
  ['harmFoe', 'negative harm', [guard, { harm: -1 }], /whole number from 0/],
  ['dropGear', 'gear that is not carried', [ana, 'pistol'], /Unknown gear/],
  ['pickUpGear', 'gear that is not carried', [ana, 'pistol'], /Unknown gear/],
  ['installSystem', 'a misspelt key', [wren, { id: 'railgun', twinlinked: true }], /Unknown field "twinlinked"/],
  ['installSystem', 'no order', [wren, null], /order must be an object/],
  ['installSystem', 'two of what is not a pod', [wren, { id: 'medbay', pods: 2 }], /pods must be/],
  ['loadCargo', 'cargo with no name', [wren, { hidden: false }], /needs a `name`/],
  ['dock', 'a benefit that is no list', [wren, 'merchant'], /benefits must be a list/],
  ['dock', 'the same benefit twice', [wren, ['job', 'job']], /twice/],
  ['buySupplies', 'a negative price', [wren, -1], /price must be/],
  ['buyLifeSupport', 'more than can be counted', [wren, Number.MAX_SAFE_INTEGER, 0], /lifeSupport must be/],
  ['passDays', 'no headcount', [wren, 1], /aboard must be an object/],
  ['passDays', 'text for a flag', [wren, 1, { ...four, habitable: 'no' }], /true or false/],
  ['passDays', 'more sleepers than people', [wren, 1, { ...four, asleep: 5 }], /asleep must be/],
  ['travel', 'a misspelt toll', [wren, { days: 1, fuel: 1, tolls: 9 }, four], /Unknown field "tolls"/],
  ['travel', 'a leg with no fuel', [wren, { days: 1 }, four], /fuel must be/],
  ['planTrip', 'a misspelt key', [wren, 'local', { ...four, sleeping: 2 }], /Unknown field "sleeping"/],
  ['createCharacter', 'the wrong array', [{ ...newcomer, slick: 1 }], /2, 1, 0, 0 and -1/],
  ['buildShip', 'the wrong array', [{ ...hull, helm: 1 }], /0, 1, 1 \| 0, 0, 2/],
  ['activateFoible', 'a foible that is not written', [ana, 0], /no foible 0/],
  ['writeBond', 'a bond with nobody', [ana, { text: 'Owes me' }], /crew member's id/],
  ['installDrive', 'the drive already fitted', [wren, 'subspace'], /already has the Subspace Drive/],
  ['removeSystem', 'a primary system', [wren, 'helm'], /Helm is part of the ship/],
  ['repairSystem', 'a working system', [wren, 'helm'], /Helm needs no repair/],
  ['launchPod', 'a ship with no pods', [wren], /no working cryo pod/],
  ['spend', 'more than there is', [wren, 1_000_001], /1,000,001 Guilders/],
  ['rangeBand', 'text', ['5'], /from 0 to 50 km/],
  ['travel', 'no leg', [wren, null, four], /leg must be an object/],
  ['volley', 'no weapon', [wren, [], 'short'], /at least one/],
  ['volley', 'a system that is no weapon', [wren, ['helm'], 'short'], /Helm is not a weapon/],
  ['volley', 'one weapon twice', [wren, ['lasers', 'lasers'], 'short'], /fires once/],
])('%s refuses %s', (name, _, args, reason) => {
  expect(refusal(() => reducers[name](...args)).message).toMatch(reason);
});
