import { expect, test } from 'vitest';
import { createBot } from '../../docs/examples/chat-bot.js';

/** A channel in which each user has claimed the character of their own name. Every message goes to a bot started afresh. */
function channelOf(game, users, store = new Map()) {
  const say = (user, text) => createBot(store, () => 'seed')(game, user, text).join('\n');
  say('anyone', `!new ${game}`);
  for (const user of users) say(user, `!claim ${user}`);
  return say;
}

const questionIn = (text) => /^\[\S+\]/m.exec(text)[0];

test('one player Assists another, and the crew vote on the plan', () => {
  const say = channelOf('starscape', ['ines', 'bram', 'suri', 'oko']);
  expect(say('ines', '!roll trust-me')).toContain('Type a number from 0 to 3.');
  expect(say('ines', '!answer 2')).toContain('Type the faces of d6 d6.');
  // 2d6 + 2 misses on 4 or less: 6 falls in 36.
  expect(say('ines', '!odds')).toContain('miss: 16.7%');

  const offers = say('ines', '!answer 1 3');
  expect(offers).toMatch(/1\. bram: .*\n {2}2\. suri: /);
  expect(say('bram', '!answer 2')).toContain('Only Suri');
  say('suri', '!answer pass');
  say('bram', `!answer ${questionIn(offers)} 1`);
  expect(say('oko', `!answer ${questionIn(offers)} pass`)).toContain('not open');
  say('ines', '!answer Yes');
  // Bram's 6 replaces the 1.
  const vote = say('bram', '!answer 6');
  expect(vote).toMatch(/= 11: a strong hit/);

  expect(say('ines', `!answer ${questionIn(vote)} yes`)).toContain('not waiting on "ines"');
  expect(say('oko', '!answer yes')).toContain(`${questionIn(vote)} bram, suri:`);
  say('bram', '!answer no');
  say('suri', '!answer yes');
  say('ines', '!answer no');
  expect(say('bram', '!sheet ines')).toContain('Trust level: Esteemed');
});

test('undo is for whoever took the step, and the question that it took back cannot be answered', () => {
  const say = channelOf('starforge', ['kira', 'tomas']);
  say('kira', '!roll face-danger');
  const withEdge = say('kira', '!answer edge');
  expect(say('tomas', '!undo')).toBe('Only kira or gm can undo that.');
  say('kira', '!undo');
  say('kira', '!answer iron');
  expect(say('kira', `!answer ${questionIn(withEdge)} 6 1 2`)).toContain('not open');
  expect(say('kira', '!answer 6 1 2')).toMatch(/Iron .* strong hit/);
});

test("players' text stays text, on one line", () => {
  const say = channelOf('starforge', ['kira']);
  say('kira', '!move swear-an-iron-vow');
  expect(say('kira', '!answer {actor.name} $actor <b>\n!undo')).toContain('{actor.name} $actor <b> !undo');
});

test.each([
  ['tomas', 'hello', /^$/],
  ['tomas', '!moves', /First !claim/],
  ['tomas', '!claim kira', /not free/],
  ['tomas', '!claim __proto__', /not free/],
  ['kira', '!new starscape', /has a game already/],
  ['kira', '!move constructor', /Unknown move/],
  ['kira', '!move face-danger stat=luck', /Unknown option "luck"/],
  ['kira', '!odds face-danger', /depend on stat/],
  ['kira', '!sheet nobody', /Unknown id/],
  ['kira', '!answer 1', /No question/],
  ['kira', '!undo', /nothing to undo/],
])('%s saying %s changes nothing', (user, text, expected) => {
  const store = new Map();
  const say = channelOf('starforge', ['kira'], store);
  const before = store.get('starforge');
  expect(say(user, text)).toMatch(expected);
  expect(store.get('starforge')).toBe(before);
});

test('each channel plays its own game', () => {
  const store = new Map();
  const tables = [
    ['impulse-drive', 'vesna', 'act-quick'],
    ['starforge', 'kira', 'face-danger'],
    ['starscape', 'ines', 'scan-a-situation'],
    ['fallen-cities', 'mara', 'trait-roll'],
  ].map(([game, user, move]) => ({ say: channelOf(game, [user], store), user, move }));
  for (const { say, user, move } of tables) {
    expect(say(user, '!moves')).toContain(`${move}: `);
    expect(say(user, '!sheet')).toMatch(new RegExp(`^Name: ${user}`, 'im'));
    expect(say(user, `!roll ${move}`)).toContain(`] ${user}: `);
    expect(say(user, '!cancel')).toContain('cancelled');
  }
});
