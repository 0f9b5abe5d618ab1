import { blink, mutate, takeAdvancement, takeDamage } from 'starmoves/fallen-cities';
import { expect, test } from 'vitest';
import { refusal } from '../../support/script.js';
import { rulesWith } from './pack.js';
import { sheet, VETERAN } from './support.js';

const alien = (character, rest) => takeAdvancement(character, { option: 'bonded-alien', item: 'Gun', ...rest });

test('a newly bonded item has no improvement and no fault', () => {
  expect(alien(sheet(VETERAN), {}).aliens).toEqual([
    { name: 'Gun', harm: 0, stress: 0, noJamming: false, quirks: [], fault: '' },
  ]);
});

test('never jamming improves that item alone, and mends no other fault', () => {
  const armed = sheet({ ...VETERAN, aliens: [{ name: 'Knife' }, { name: 'Gun', fault: 'damaged' }] });
  expect(alien(armed, { improvement: 'no-jamming' }).aliens).toMatchObject([
    { name: 'Knife', noJamming: false },
    { name: 'Gun', noJamming: true, fault: 'damaged' },
  ]);
});

test('an item gives +1 on any number of conditions, but once on each', () => {
  const forward = (character, name) => alien(character, { improvement: 'forward', name });
  const twice = forward(forward(sheet({ ...VETERAN, aliens: [{ name: 'Gun' }] }), 'at night'), 'in rain');
  expect(twice.modifiers.map(({ source }) => source)).toEqual(['Gun (at night)', 'Gun (in rain)']);
  expect(refusal(() => forward(twice, 'in rain'))).toMatchObject({ code: 'already-held', path: ['name'] });
});

test('a 7–9 on Blink reaches the eight squares around wherever you stand', () => {
  for (const x of [3, 4, 5]) {
    for (const y of x === 4 ? [6, 8] : [6, 7, 8]) {
      expect(blink(sheet({ x: 4, y: 7 }), { x, y }, 'weak-hit')).toMatchObject({ x, y });
    }
  }
});

test('a wound goes by its size, and a mutation by its area until it is described', () => {
  expect(takeDamage(sheet(), 2).wounds).toEqual([{ name: 'Wound of 2', x: 2, o: 0 }]);
  expect(mutate(mutate(sheet(), 'form'), 'psychic', ' ').mutations.map(({ name }) => name)).toEqual([
    'Form',
    'Psychic',
  ]);
});

test("a playbook's move can be named by the ability that it gives", () => {
  const playbooks = [{ id: 'medic', name: 'Medic', moves: [{ name: 'Stitch', ability: 'stoic' }] }];
  const taken = takeAdvancement(sheet(VETERAN), { option: 'playbook-move', name: 'stoic' }, rulesWith({ playbooks }));
  expect(taken.playbookMoves.at(-1)).toBe('Stitch');
});
