import { addEntity, answer, edit, start } from 'starmoves';
import { impulseDrive, sampleGame } from 'starmoves/impulse-drive';
import { expect, test } from 'vitest';
import { extended } from '../../homebrew/support.js';
import { playRandomly } from '../../support/random-player.js';
import { finish, openIds, pause } from '../../support/script.js';
import { MISS, STRONG, WEAK } from './table.js';

const rules = extended({ id: 'brisk', game: 'impulse-drive', settings: { fewerQuestions: true } });

function skirmish(systems = [{ id: 'missiles' }, { id: 'ship-shielding' }]) {
  const raider = { enemy: true, systems: [{ id: 'missiles' }, { id: 'ship-shielding' }] };
  const state = addEntity(
    rules,
    edit(rules, sampleGame(), 'magpie', { systems, condition: { drive: 'disabled' } }),
    'ship',
    'raider',
    raider,
  );
  return addEntity(rules, state, 'foe', 'guard', { attack: 3, capacity: 9 });
}

/** Every single pick, and for several, each run of neighbouring options. */
function repliesTo(prompt) {
  if (prompt.kind === 'dice') return [STRONG, WEAK, MISS].map(([face]) => ({ dice: prompt.sides.map(() => face) }));
  if (prompt.kind !== 'choice') return [prompt.default ?? { text: 'Dread' }];
  const ids = openIds(prompt);
  return ids.map((_, from) => ({ pick: [...ids, ...ids].slice(from, from + prompt.max) }));
}

/** The keys of the most questions that a move goes on to ask. Dice are not counted. */
function longest(turn) {
  expect(turn.issue).toBeUndefined();
  if (turn.status === 'done') return [];
  const runs = repliesTo(turn.prompt).map((reply) => longest(answer(rules, turn.state, turn.pending, reply)));
  return [...(turn.prompt.kind === 'dice' ? [] : [turn.prompt.key]), ...runs.sort((a, b) => b.length - a.length)[0]];
}

const PRINTED = Object.values(impulseDrive.moves).filter(
  ({ group, id }) => ['Basic', 'Ship'].includes(group) && id !== 'ineffective-range',
);

test.each([...PRINTED.map(({ id }) => id), 'take-harm', 'take-calamity', 'docking'])(
  '%s asks three questions at most',
  (move) => {
    const target = ['interrupt', 'negotiate', 'merciless'].includes(move) ? 'guard' : undefined;
    const state = edit(rules, skirmish(), 'vesna', { bonds: [], gear: [{ id: 'pistol' }] });
    const alone = {
      ...state,
      characters: { vesna: state.characters.vesna, ...(move === 'assist' && { oru: state.characters.oru }) },
    };
    expect(longest(start(rules, alone, { move, actor: 'vesna', target })).slice(3)).toEqual([]);
  },
);

test('one question settles target, weapon and range, and one places all the Harm', () => {
  const { state, prompts } = finish(
    rules,
    skirmish(),
    { move: 'firefight', actor: 'oru' },
    'sniper-rifle|effective|guard',
    WEAK,
    ['scratched', 'rattled', 'calamity'],
  );
  expect(prompts.map(({ key }) => key)).toEqual(['firefight/plan', 'firefight/roll', 'place-harm/places']);
  expect([state.foes.guard.harm, state.characters.oru]).toMatchObject([
    3,
    { scratched: 1, rattled: true, calamity: 1 },
  ]);
});

test('a plan at a bad range has Disadvantage, and may throw the weapon', () => {
  const { state } = finish(rules, skirmish(), { move: 'firefight', actor: 'vesna' }, 'pistol|thrown|guard', [1, 1, 6]);
  expect(state.characters.vesna.gear[0].dropped).toBe(true);
});

test('what the request gives is not asked', () => {
  const request = { move: 'firefight', actor: 'vesna', target: 'guard', args: { range: 'near' } };
  expect(pause(rules, skirmish(), request).prompt.key).toBe('firefight/roll');
});

test('a twin-linked Railgun is aimed in one question', () => {
  const aim = ['helm', 'tactical', 'drive', 'missiles'].flatMap((key) => [key, `${key}#2`]);
  const { raider } = finish(
    rules,
    skirmish([{ id: 'railgun', twinLinked: true }]),
    { move: 'fire-weapons', actor: 'bram' },
    aim,
    STRONG,
  ).state.ships;
  expect(raider.condition).toEqual({
    helm: 'destroyed',
    tactical: 'destroyed',
    drive: 'destroyed',
    engineering: 'working',
    'life-support': 'working',
  });
  expect(raider.systems).toEqual([{ id: 'ship-shielding', status: 'working' }]);
});

test('the defender places damage and shielding together', () => {
  const { magpie } = finish(rules, skirmish(), { move: 'were-hit', actor: 'oru', args: { damage: 3 } }, [
    'shielding',
    'helm',
    'drive',
  ]).state.ships;
  expect(magpie).toMatchObject({ condition: { helm: 'disabled', drive: 'destroyed' }, systems: [{}, { soaked: 1 }] });
});

test('random play meets no prompt that refuses a valid answer', () => {
  const confirmed = { includes: () => true };
  const { made } = playRandomly(rules, () => skirmish(), { moves: 400, movesPerGame: 25, confirmed });
  expect([...made]).toEqual(expect.arrayContaining(['firefight', 'fire-weapons', 'were-hit', 'take-harm']));
}, 60_000);
