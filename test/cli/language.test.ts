import { starforge } from 'starmoves/starforge';
import { messagesOf } from 'starmoves/text';
import { expect, test } from 'vitest';
import { inEmptyFolder, starmoves, WRECKS, write } from './support.js';

inEmptyFolder();

test('messages prints each template as its own translation', async () => {
  const { code, out } = await starmoves('messages starforge');
  expect([code, JSON.parse(out)]).toEqual([0, Object.fromEntries(messagesOf(starforge).map((text) => [text, text]))]);
});

test("messages lists a pack's words, and with a language shows what is left to translate", async () => {
  write({ 'wrecks.yaml': WRECKS, 'de.json': { Dust: 'Staub', Gone: 'Weg' } });
  const listed = JSON.parse((await starmoves('messages wrecks.yaml --language de.json')).out);
  expect([listed.Dust, listed.Scrap, listed.Influence, listed.Gone]).toEqual(['Staub', '', '', undefined]);
});

test('play shows and reads a language', async () => {
  write({
    'de.json': {
      Health: 'Gesundheit',
      'Face Danger': 'Trotzen',
      'How do you go about it?': 'Wie?',
      'Quickly or precisely (+edge)': 'Schnell',
      '{name} rolls {score}: {outcome}.': '{name} würfelt {score}.',
      '{name} is dead.': '{name} ist tot.',
    },
  });
  const typed = ['trotzen', 'schnell', '6 1 2', 'edit dead yes', 'trotzen'];
  const { out } = await starmoves('play starforge --dice typed --language de.json', typed);
  expect(out).toMatch(
    /Gesundheit 5.*1\. Trotzen.*Kira: Trotzen.*Wie\?.*1\. Schnell.*Kira würfelt 6.*! Kira ist tot\./s,
  );
});

test('rules, odds, their refusals and a typed bonus are in the language too', async () => {
  write({
    'de.json': {
      Strike: 'Zuschlagen',
      'Face Danger': 'Trotzen',
      'Strong hit': 'Voller Erfolg',
      'the table': 'Spieltisch',
      'When you attack while you have initiative': 'Wenn du angreifst',
      '{name} is dead.': '{name} ist tot.',
    },
  });
  const typed = [
    'rules strike',
    'odds trotzen stat=edge',
    'trotzen +1 stat=edge',
    '6 1 2',
    'edit dead yes',
    'odds heal',
  ];
  const { out } = await starmoves('play starforge --dice typed --language de.json', typed);
  expect(out).toMatch(/Zuschlagen\nWenn du angreifst.*Trotzen\n +Voller Erfolg.*\+ 1 Spieltisch.*! Kira ist tot\./s);
});

test('a prompt says what an option does', async () => {
  write({ 'wrecks.yaml': WRECKS });
  const { out } = await starmoves('play wrecks.yaml --dice typed', ['hot-wire', '3 3', '']);
  expect(out).toMatch(/1\. The panel burns you\n +.*Condition.*\n +2\. An alarm sounds\nPick/);
});

test.each([
  ['{\n  "Health": { "one": "x" }\n}', /^de\.json:2:\d+: error: A language file gives/],
  ['[]', /^de\.json:1:1: error: A language file gives/],
  ['{ "Health": ', /^de\.json:1:\d+: error: /],
])('the language file %j is refused, with its place', async (text, message) => {
  write({ 'de.json': text });
  const { code, err } = await starmoves('play starforge --language de.json');
  expect(code).toBe(1);
  expect(err).toMatch(message);
});
