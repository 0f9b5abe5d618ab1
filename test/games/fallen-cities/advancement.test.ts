import { answer, availableMoves, edit } from 'starmoves';
import { fallenCities, takeAdvancement } from 'starmoves/fallen-cities';
import { describe, expect, test } from 'vitest';
import { closedIds, eventsOf, openIds, refusal } from '../../support/script.js';
import { rulesWith } from './pack.js';
import { advance, anaOf, FIVE_MOVES, finish, game, pause, rejection, sheet, VETERAN, whyClosed } from './support.js';

const veteran = (fields = {}, setup = {}) => game({ ...VETERAN, ...fields }, setup);
const take = (state, args, ...replies) => finish(state, advance(args), ...replies).state;
const why = (state, args) => rejection(state, advance(args)).message;

describe('the gate', () => {
  test('nothing can be taken without a banked advancement', () => {
    expect(availableMoves(fallenCities, game(), 'ana').find(({ id }) => id === 'advance').closed).toMatch(
      /no advancement/,
    );
    expect(why(game(), { option: 'playbook-move', name: 'Three' })).toMatch(/no advancement/);
  });

  test('with 4 playbook moves, an advanced option is refused with the reason', () => {
    expect(why(veteran({ playbookMoves: FIVE_MOVES.slice(1) }), { option: 'hope' })).toMatch(/need 5 .* has 4/);
  });

  test('with 4 playbook moves, the 16 advanced options are shown but closed', () => {
    const { prompt } = pause(veteran({ playbookMoves: FIVE_MOVES.slice(1) }), advance());
    expect(closedIds(prompt)).toHaveLength(16);
    expect(whyClosed(prompt, 'tag')).toMatch(/need 5 .* has 4/);
  });

  test('a character starts with 2 moves, so 3 more open all 16', () => {
    let state = game({ advancements: 4 });
    for (const text of ['Three', 'Four', 'Five']) state = take(state, { option: 'playbook-move' }, { text });
    expect(state.characters.ana.advancements).toBe(1);
    expect(openIds(pause(state, advance()).prompt)).toHaveLength(1 + 16 + 1);
  });

  test('an advancement can stay banked', () => {
    expect(take(veteran(), {}, 'keep')).toEqual(veteran());
  });

  test('cross-trained moves do not count', () => {
    const state = veteran({ playbookMoves: FIVE_MOVES.slice(1), crossTraining: [{ name: 'Six', playbook: 'Pilot' }] });
    expect(why(state, { option: 'hope' })).toMatch(/has 4/);
  });

  test('it, and the trait maximum, are settings', () => {
    const raised = takeAdvancement(
      sheet({ advancements: 1, mind: 2 }),
      { option: 'mind' },
      rulesWith({ settings: { movesForAdvanced: 2, traitMax: 3 } }),
    );
    expect(raised).toMatchObject({ mind: 3, advancements: 0 });
  });
});

describe('playbook moves', () => {
  test('one that is known, or whose prerequisite is not, is refused', () => {
    expect(why(veteran(), { option: 'playbook-move', name: ' one ' })).toMatch(/already has/);
    expect(why(veteran(), { option: 'playbook-move', name: 'Six', requires: 'One, Ten' })).toMatch(/needs "Ten"/);
    const state = take(veteran(), { option: 'playbook-move', name: 'Six', requires: 'One, Two' });
    expect(state.characters.ana.playbookMoves).toEqual([...FIVE_MOVES, 'Six']);
  });

  test.each(['', 'One'])('the reply "%s" buys nothing, and keeps the advancement', (text) => {
    const turn = finish(veteran(), advance({ option: 'playbook-move' }), { text });
    expect(turn.state).toEqual(veteran());
    expect(eventsOf(turn, 'fallen-cities:advancement-kept')).toHaveLength(1);
  });

  test('one named like an ability does not give that ability', () => {
    expect(rejection(take(veteran(), { option: 'playbook-move', name: 'blink' }), { move: 'blink' }).message).toMatch(
      /not learned/,
    );
  });

  test('an advancement spent elsewhere during the pause is not spent twice', () => {
    const { state, pending } = pause(veteran(), advance({ option: 'playbook-move' }));
    const spent = edit(fallenCities, state, 'ana', { advancements: 0 });
    expect(answer(fallenCities, spent, pending, { text: 'Six' })).toMatchObject({ status: 'done', state: spent });
  });
});

describe('advanced options', () => {
  test.each(['alert', 'calm', 'mind', 'body', 'resolve', 'presence'])(
    '+1 %s is once only, and stops at +2',
    (option) => {
      const state = take(veteran(), { option });
      expect(state.characters.ana).toMatchObject({ [option]: 1, advancements: 2 });
      expect(whyClosed(pause(state, advance()).prompt, option)).toMatch(/once only/);
      expect(why(veteran({ [option]: 2 }), { option })).toMatch(/past \+2/);
    },
  );

  test.each([
    { option: 'contact', name: 'Dov' },
    { option: 'retrain', playbook: 'Pilot' },
    { option: 'under-the-knife', surgery: 'form', name: 'Gills' },
    { option: 'second-character', playbook: 'Pilot', name: 'Cy', agreed: true },
  ])('$option is once only', (args) => {
    expect(why(take(veteran(), args), { option: args.option })).toMatch(/once only/);
  });

  test('Hope goes to the Future Bag, and is repeatable', () => {
    expect(take(take(veteran(), { option: 'hope' }), { option: 'hope' }).crew.hope).toBe(2);
  });

  test('a contact is written down', () => {
    expect(take(veteran(), { option: 'contact' }, { text: 'Dov' }).characters.ana.contacts).toEqual(['Dov']);
  });

  test('cross-training gives one move from each other playbook', () => {
    const once = take(veteran(), { option: 'cross-train' }, { text: 'Pilot' }, { text: 'Roll' });
    expect(why(once, { option: 'cross-train', playbook: 'pilot' })).toMatch(/already cross-trained/);
    expect(why(once, { option: 'cross-train', playbook: 'Medic' })).toMatch(/own playbook/);
    expect(why(once, { option: 'cross-train', playbook: 'Spy', name: 'Lie', requires: 'Hide' })).toMatch(
      /needs "Hide"/,
    );
    expect(
      take(once, { option: 'cross-train', playbook: 'Spy', name: 'Lie', requires: 'Roll' }).characters.ana,
    ).toMatchObject({
      playbookMoves: FIVE_MOVES,
      crossTraining: [
        { name: 'Roll', playbook: 'Pilot' },
        { name: 'Lie', playbook: 'Spy' },
      ],
    });
  });

  test('retraining keeps the old moves, and the advanced options stay open', () => {
    const state = take(veteran(), { option: 'retrain' }, { text: 'Pilot' });
    expect(state.characters.ana).toMatchObject({ playbook: 'Pilot', playbookMoves: FIVE_MOVES });
    expect(take(state, { option: 'hope' }).crew.hope).toBe(1);
    expect(why(veteran(), { option: 'retrain', playbook: 'Medic' })).toMatch(/own playbook/);
  });

  test('there are 28 tags to pick from, each of them once', () => {
    const state = take(take(veteran(), { option: 'tag' }, 'keen'), { option: 'tag' }, 'hoarder');
    expect(state.characters.ana.abilities).toEqual(['keen', 'hoarder']);
    const { prompt } = pause(state, advance({ option: 'tag' }));
    expect([openIds(prompt).length, closedIds(prompt)]).toEqual([26, ['keen', 'hoarder']]);
    expect(why(state, { option: 'tag', tag: 'keen' })).toMatch(/already has Keen/);
    expect(refusal(() => takeAdvancement(state.characters.ana, { option: 'tag', tag: 'keen' })).code).toBe(
      'already-held',
    );
    expect(refusal(() => takeAdvancement(state.characters.ana, { option: 'tag', tag: 'busy' })).code).toBe(
      'unknown-tag',
    );
  });

  test('Rapport names a team mate, and Expert a move', () => {
    expect(take(veteran(), { option: 'tag', tag: 'rapport' }).characters.ana.rapport).toBe('bo');
    expect(take(veteran(), { option: 'tag', tag: 'expert' }, { text: 'Market' }).characters.ana.expertise).toBe(
      'Market',
    );
    const alone = veteran({}, { characters: { bo: { away: true } } });
    expect(whyClosed(pause(alone, advance({ option: 'tag' })).prompt, 'rapport')).toMatch(/no team mate/);
  });

  test('an advanced move is repeatable until all three are known', () => {
    const option = 'advanced-move';
    const state = take(
      take(take(veteran({ advancements: 4 }), { option }, 'headshot'), { option }, 'form-a-squad'),
      { option },
      'create-an-opportunity',
    );
    expect(state.characters.ana.abilities).toEqual(['headshot', 'form-a-squad', 'create-an-opportunity']);
    expect(why(state, { option })).toMatch(/already has/);
  });

  test('surgery gives a mutation of your choice, unrolled', () => {
    const state = take(veteran(), { option: 'under-the-knife' }, 'function', { text: 'Gills' });
    expect(state.characters.ana.mutations).toEqual([{ name: 'Gills', area: 'function' }]);
  });

  test.each(['bioware', 'cyberware', 'alienware'])('surgery gives %s only if the GM agrees', (surgery) => {
    const args = { option: 'under-the-knife', surgery, name: 'Eye' };
    const turn = finish(veteran(), advance(args), 'yes');
    expect([turn.prompts[0].waitingOn, anaOf(turn).implants]).toEqual([['gm'], [{ name: 'Eye', kind: surgery }]]);
    expect(take(veteran(), args, 'no')).toEqual(veteran());
  });
});

describe('new characters and exits', () => {
  const second = { option: 'second-character', name: 'Cy' };

  test('a second character joins the game and can make moves, if the GM agrees', () => {
    const state = take(veteran(), { option: 'second-character' }, { text: 'Pilot' }, { text: 'Cy' }, 'yes');
    expect(state.characters.cy).toMatchObject({ name: 'Cy', playbook: 'Pilot', xp: 0 });
    expect(state.characters.cy.playbookMoves).toHaveLength(2);
    expect(finish(state, { move: 'mark-xp', actor: 'cy' }, 1).state.characters.cy.xp).toBe(1);
    expect(take(veteran(), { ...second, playbook: 'Pilot' }, 'no')).toEqual(veteran());
  });

  test('a playbook in play is refused until all 8 are', () => {
    const team = (count) => ({
      characters: Object.fromEntries([...'abcdefg'.slice(0, count)].map((id) => [id, { playbook: id }])),
    });
    expect(why(veteran({}, team(6)), { ...second, playbook: 'Medic' })).toMatch(/Ana has that playbook/);
    expect(take(veteran({}, team(7)), { ...second, playbook: 'Medic' }, 'yes').characters.cy.playbook).toBe('Medic');
  });

  test('an exit gives 3 Hope, and the character makes no more moves', () => {
    const state = take(
      veteran({ squadLeader: 'ana' }, { characters: { bo: { squadLeader: 'ana' } } }),
      { option: 'exit' },
      'no',
    );
    expect([state.crew.hope, Object.keys(state.characters), state.characters.bo.squadLeader]).toEqual([
      3,
      ['ana', 'bo'],
      '',
    ]);
    expect(rejection(state, { move: 'trait-roll' }).message).toMatch(/made their exit/);
    expect(refusal(() => takeAdvancement(state.characters.ana, { option: 'hope' })).code).toBe('retired');
  });

  test('a successor may take over the playbook that an exit frees', () => {
    const state = take(veteran(), { option: 'exit' }, 'yes', { text: 'Medic' }, { text: 'Cy' });
    expect([state.crew.hope, state.characters.cy.playbook]).toEqual([3, 'Medic']);
  });
});

test("a tag's id must be exact, and prerequisites a list", () => {
  const refused = (taken) => refusal(() => takeAdvancement(sheet(VETERAN), taken)).code;
  expect(refused({ option: 'tag', tag: ' defender' })).toBe('unknown-tag');
  expect(refused({ option: 'playbook-move', name: 'Six', requires: 'One' })).toBe('wrong-type');
});
