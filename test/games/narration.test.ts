import { edit } from 'starmoves';
import * as cities from 'starmoves/fallen-cities';
import * as forge from 'starmoves/starforge';
import * as scape from 'starmoves/starscape';
import { narrate } from 'starmoves/text';
import { expect, test } from 'vitest';
import { finish } from '../support/script.js';
import { fight, STRONG, WEAK } from './starforge/support.js';

/** The lines of a move's own card, less those of its roll and its questions. */
function told(rules, state, request, ...replies) {
  const turn = finish(rules, state, request, ...replies);
  return narrate(rules, turn.state, turn.events)[0].lines.filter((line) => !/ rolls |\? /.test(line));
}

test('Starforge tells of harm, position and death, and not of their fields', () => {
  const kira = (state, move, args, ...replies) =>
    told(forge.starforge, state, { move, actor: 'kira', args }, ...replies);
  const leading = fight({ initiative: true }, { pack: { name: 'Cultists' } });
  expect(kira(leading, 'strike', {}, STRONG)).toEqual(['Kira deals 3 harm to Cultists: progress 3 of 10.']);
  expect(kira(fight(), 'get-in-position', { position: 'taking-cover' }, STRONG)).toEqual([
    'Kira takes cover, and has the initiative.',
    'Kira takes +1 momentum, up to 3.',
  ]);
  expect(kira(leading, 'get-in-position', { position: 'hidden' }, WEAK)[0]).toBe(
    'Kira is hidden, but the foe has the initiative.',
  );
  expect(kira(fight(), 'face-death', { certain: true })).toEqual(['Kira dies.', 'The fight is over.']);
});

test('Starscape tells of a wager once as it is made, and once as it is settled', () => {
  const request = { move: 'confront', actor: 'ines', target: 'oko', args: { free: 'concede', extra: ['commit'] } };
  expect(told(scape.starscape, scape.sampleGame(), request, ['concede', 'commit'])).toEqual([
    'Ines wagers 1 Trust.',
    'Ines takes back a wager of 1, and has 3 Trust.',
    'Ines gains 1 Trust, and has 4.',
    'Oko gains 1 Trust, and has 4.',
  ]);
});

test('Fallen Cities tells of what armour and tags prevent, and names the team mate', () => {
  const state = edit(cities.fallenCities, cities.sampleGame(), 'mara', { abilities: ['cool'] });
  const mara = (move, args, target = undefined) =>
    told(cities.fallenCities, state, { move, actor: 'mara', args, target });
  expect(mara('deal-damage', { amount: 1 }, 'warden')).toEqual(['Mara does no damage to Warden.']);
  expect(mara('suffer-stress', { amount: 1 })).toEqual(['Mara is Cool, and the extra box takes 1 Stress.']);
  expect(mara('change-hx', { amount: 2 }, 'okoro')).toEqual([
    "Mara's Hx with Okoro resets, and is now +1.",
    'Mara earns an advancement, and starts again from 0 XP.',
  ]);
});
