import fc from 'fast-check';
import {
  activateFoible,
  addGear,
  createCharacter,
  dischargeMove,
  dropGear,
  endModifiers,
  gainAdvance,
  gearOf,
  giveForward,
  giveOngoing,
  harmFoe,
  harmOf,
  heal,
  isDead,
  learnMove,
  markCalamity,
  markHarm,
  pickUpGear,
  placeAdvance,
  rechargeMove,
  removeGear,
  resolveBond,
  setGearStatus,
  soakHarm,
  treat,
  unmarkFoibles,
  useGear,
  writeBond,
} from 'starmoves/impulse-drive';
import { describe, expect, test } from 'vitest';
import { deepFreeze, refusal } from '../../support/script.js';
import { character, edges, game } from './table.js';

const code = (act) => refusal(act).code;
const fresh = deepFreeze(character());

describe('creation', () => {
  const plan = {
    name: 'Oru',
    volatile: -1,
    calculating: 2,
    slick: 0,
    stalwart: 1,
    alien: 0,
    foibles: ['One', 'Two'],
    bonds: [{ with: 'bo', text: 'Owes me' }],
  };

  test('a new character has the array, two foibles, a bond and two gear slots', () => {
    expect(createCharacter({ ...plan, gear: ['pistol'] })).toMatchObject({
      calculating: 2,
      gearSlots: 2,
      calamity: 0,
      bonds: plan.bonds,
      gear: [{ id: 'pistol', status: 'ready' }],
      foibles: [
        { text: 'One', marked: false },
        { text: 'Two', marked: false },
      ],
    });
  });

  test.each([
    [{ slick: 1 }, 'bad-array'],
    [{ volatile: 0 }, 'bad-array'],
    [{ alien: Number.NaN }, 'wrong-type'],
    [{ foibles: ['One'] }, 'wrong-count'],
    [{ bonds: [] }, 'wrong-count'],
    [{ gear: ['pistol', 'medkit', 'scanner'] }, 'no-slot'],
    [{ gear: ['constructor'] }, 'unknown-gear'],
    [{ archetype: 'wizard' }, 'unknown-archetype'],
  ])('%j is refused', (change, expected) => {
    expect(code(() => createCharacter({ ...plan, ...change }))).toBe(expected);
  });
});

describe('Harm', () => {
  test('there are two boxes of scratches and one of each other kind, and the sixth is death', () => {
    expect(markHarm(fresh, 5)).toMatchObject({
      scratched: 2,
      rattled: true,
      badlyInjured: true,
      knockedOut: true,
      cantGoOn: false,
    });
    expect(isDead(markHarm(fresh, 6))).toBe(true);
    expect(harmOf(markHarm(fresh, 1e9))).toBe(6);
  });

  test('the player picks the box, but not a full one', () => {
    expect(markHarm(fresh, 'badly-injured')).toMatchObject({ badlyInjured: true, scratched: 0 });
    expect(code(() => markHarm(fresh, ['rattled', 'rattled']))).toBe('box-full');
  });

  test.each([-1, 1.5, Number.NaN, '__proto__', undefined])('%s is no amount of Harm or Calamity', (bad) => {
    expect(refusal(() => markHarm(fresh, bad)).message).toMatch(/harm|box/);
    expect(refusal(() => markCalamity(fresh, bad)).message).toMatch(/amount/);
  });

  test.each([
    ['wits', 4],
    ['first-aid', 1],
    ['rest', 1],
    ['expert-care', 0],
  ])('of five boxes, %s leaves %i', (cure, left) => {
    const healed = heal(markHarm(fresh, 5), cure);
    expect([harmOf(healed), healed.rattled, healed.badlyInjured]).toEqual([left, false, left > 0]);
  });

  test('Badly Injured takes two days of treatment, together or apart', () => {
    const once = treat(markHarm(fresh, 5), 1);
    expect([harmOf(once), once.badlyInjured]).toEqual([1, true]);
    expect(treat(once, 1)).toEqual(fresh);
    expect(treat(markHarm(fresh, 5), 2)).toEqual(fresh);
  });

  test('death is not healed', () => {
    expect(code(() => heal(markHarm(fresh, 'cant-go-on'), 'expert-care'))).toBe('dead');
  });
});

describe('Calamity', () => {
  test('3 on a track at 4 marks one entry, gives one Advance and leaves 2', () => {
    expect(markCalamity(character({ calamity: 4 }), 3, [7])).toMatchObject({
      calamity: 2,
      calamitiesMarked: [7],
      advances: 1,
    });
  });

  test('an entry is marked once, and the tenth is death', () => {
    expect(code(() => markCalamity(fresh, 10, [3, 3]))).toBe('already-marked');
    expect([49, 50].map((amount) => isDead(markCalamity(fresh, amount)))).toEqual([false, true]);
  });

  test('marking a and then b is marking a + b', () => {
    fc.assert(
      fc.property(fc.nat(40), fc.nat(40), (a, b) => {
        expect(markCalamity(markCalamity(fresh, a), b)).toEqual(markCalamity(fresh, a + b));
      }),
    );
  });
});

describe('Advances', () => {
  const nearly = character({ advances: 1, approachesTrack: 4, movesTrack: 4, gearTrack: 4, alien: 3 });

  test('an Advance is a check on one track, and has to be earned', () => {
    expect(placeAdvance(gainAdvance(fresh), 'moves')).toEqual({ ...fresh, movesTrack: 1 });
    expect(code(() => placeAdvance(fresh, 'moves'))).toBe('no-advance');
  });

  test('the fifth check empties the track and pays out', () => {
    expect(placeAdvance(nearly, 'approaches', 'slick')).toMatchObject({ approachesTrack: 0, slick: 1 });
    expect(placeAdvance(nearly, 'gear')).toMatchObject({ gearTrack: 0, gearSlots: 3 });
    expect(placeAdvance(nearly, 'moves', { name: 'Feint' })).toMatchObject({
      movesTrack: 0,
      archetypeMoves: [{ name: 'Feint', slot: 'advanced' }],
    });
    expect(code(() => placeAdvance(nearly, 'approaches'))).toBe('missing-argument');
  });

  test('Approaches stop at +3 and gear slots at 5', () => {
    expect(code(() => placeAdvance(nearly, 'approaches', 'alien'))).toBe('approach-maxed');
    expect(code(() => placeAdvance({ ...nearly, gearSlots: 5 }, 'gear'))).toBe('track-maxed');
    const best = { ...nearly, volatile: 3, calculating: 3, slick: 3, stalwart: 3, approachesTrack: 0 };
    expect(code(() => placeAdvance(best, 'approaches'))).toBe('track-maxed');
  });
});

test('a foible is activated once until it is unmarked', () => {
  const marked = activateFoible(character({ foibles: [{ text: 'Proud' }] }), 0);
  expect(marked).toMatchObject({ advances: 1, modifiers: [{ disadvantage: true, lasts: 'scene' }] });
  expect(code(() => activateFoible(marked, 0))).toBe('already-marked');
  expect(activateFoible(unmarkFoibles(marked), 0).advances).toBe(2);
});

test('Advantage and Disadvantage wait on a sheet, going forward or for the scene, until they are ended', () => {
  const helped = giveForward(fresh, { source: 'Assist', advantage: true });
  const both = giveOngoing(helped, { source: 'Smoke', disadvantage: true }, 'scene');
  expect(edges(both)).toEqual(['+roll', '-scene']);
  expect(endModifiers(both, 'Smoke')).toEqual(helped);
});

test('a resolved bond is replaced, for an Advance', () => {
  const next = { with: 'cy', text: 'New' };
  expect(resolveBond(writeBond(fresh, { with: 'bo', text: 'Old' }), 0, next)).toMatchObject({
    bonds: [next],
    advances: 1,
  });
  expect(code(() => resolveBond(fresh, 0, next))).toBe('unknown-bond');
});

test('there is one signature move, which discharges and recharges', () => {
  const learned = learnMove(fresh, { name: 'Long Con', slot: 'signature' });
  expect(code(() => learnMove(learned, { name: 'Other', slot: 'signature' }))).toBe('slot-full');
  expect(dischargeMove(learned, 'long-con').archetypeMoves[0].discharged).toBe(true);
  expect(rechargeMove(dischargeMove(learned, 'long-con'), 'long-con')).toEqual(learned);
});

describe('gear', () => {
  test.each([
    ['bladed-weapon', { tags: ['hand', 'silent'], harm: 2 }],
    ['pistol', { tags: ['hand', 'close', 'reach', 'near'], harm: 1 }],
    ['assault-rifle', { tags: ['reach', 'near', 'full-auto'], harm: 2 }],
    ['shotgun', { tags: ['close', 'messy'], harm: 3 }],
    ['sniper-rifle', { tags: ['far', 'ap'], harm: 3 }],
    ['grenades', { tags: ['near', 'area', 'messy', 'forceful'], harm: 4, uses: 2 }],
    ['vacsuit', { tags: ['clumsy'], uses: 6 }],
    ...['scanner', 'tactical-cloak', 'remote-drone'].map((id) => [id, { tags: [] }]),
    ...['thermal-clips', 'tactical-pack', 'hack-pack', 'repair-kit', 'medkit'].map((id) => [id, { uses: 3 }]),
    ['tactical-armor', { armor: 1 }],
    ['heavy-armor', { armor: 2, tags: ['clumsy'] }],
    ['basic-shields', { shield: 1 }],
    ['advanced-shields', { shield: 2 }],
  ])('%s is as printed', (id, traits) => {
    expect(gearOf(addGear(fresh, id))[0]).toMatchObject(traits);
  });

  test('the last use expends it for good', () => {
    const spent = useGear(useGear(addGear(fresh, 'grenades'), 'grenades'), 'grenades');
    expect(spent.gear[0]).toMatchObject({ uses: 0, status: 'expended' });
    expect(code(() => useGear(spent, 'grenades'))).toBe('gear-not-ready');
    expect(code(() => setGearStatus(spent, 'grenades', 'ready'))).toBe('used-up');
  });

  test('dropped gear keeps its slot, and is no use until it is picked up', () => {
    const held = addGear(fresh, 'medkit');
    expect(refusal(() => useGear(dropGear(held, 'medkit'), 'medkit')).message).toBe('Medkit is out of hand.');
    expect(pickUpGear(dropGear(held, 'medkit'), 'medkit')).toEqual(held);
  });

  test('two of a kind are told apart', () => {
    const two = useGear(addGear(addGear(fresh, 'medkit'), 'medkit'), 'medkit-2');
    expect(gearOf(removeGear(two, 'medkit')).map(({ uses }) => uses)).toEqual([2]);
  });

  test.each([
    [{ harm: 2 }, 0, 'ready'],
    [{ harm: 4 }, 1, 'discharged'],
    [{ harm: 4, ap: true }, 3, 'discharged'],
  ])('armor 2 and shield 1 against %j leave %i, with the shield %s', (blow, left, status) => {
    const soaked = soakHarm(addGear(addGear(fresh, 'heavy-armor'), 'basic-shields'), blow);
    expect([soaked.harm, soaked.character.gear[1].status]).toEqual([left, status]);
  });

  test("a foe's armor stops all but AP harm, up to its capacity", () => {
    const { guard } = game({ foes: { guard: { armor: 1, capacity: 4 } } }).foes;
    expect([{ harm: 3 }, { harm: 3, ap: true }, { harm: 9 }].map((blow) => harmFoe(guard, blow).harm)).toEqual([
      2, 3, 4,
    ]);
  });
});
