import { ok } from 'node:assert';
import {
  availableMoves,
  createSession,
  describeEvent,
  loadSession,
  newGame,
  play,
  RulesError,
  saveSession,
  undo,
} from 'starmoves';
import { extend, parsePack } from 'starmoves/homebrew';
import { checkSheets, luck, randomReply } from '../support/random-player.js';
import { deepFreeze } from '../support/script.js';
import { mutated } from './junk.js';

/** Plays a few random inputs. Any may fail, but only with an issue. */
function playOn(first, moves, inputs, dice) {
  let session = first;
  for (let count = 0; count < inputs; count++) {
    const [prompt] = session.prompts;
    const actor = dice.oneOf([...Object.keys(session.state.characters), 'gm']);
    const result = play(session, prompt ? randomReply(prompt, dice) : { move: dice.oneOf(moves), actor });
    if (result.ok) session = result.value;
    for (const event of session.events) describeEvent(session.rules, session.state, event);
  }
  return session;
}

/** Reads `count` mutants of some JSON texts. One that is refused must say why, and one that is taken is put to `use`. */
function soak(originals, count, seed, read, use) {
  const dice = luck(seed);
  const tally = { opened: 0, refused: 0 };
  for (let index = 0; index < count; index++) {
    const { rules, json } = dice.oneOf(originals);
    const mutant = deepFreeze(mutated(json, dice));
    try {
      const result = read(rules, mutant, dice);
      if (result.ok) use(rules, result.value, dice);
      else
        ok(
          result.issues.length &&
            result.issues.every(({ code, path, message }) => code && message && Array.isArray(path)),
        );
      ok({}.polluted === undefined);
      tally[result.ok ? 'opened' : 'refused']++;
    } catch (error) {
      throw new Error(`${rules.id}, seed ${seed}, mutant ${index}: ${JSON.stringify(mutant).slice(0, 20_000)}`, {
        cause: error,
      });
    }
  }
  return tally;
}

export function soakSaves(games, count, seed) {
  const dice = luck(seed);
  const saves = games.flatMap(({ rules, sampleGame }) =>
    Array.from({ length: 25 }, (_, index) => {
      const session = createSession(rules, sampleGame(), { seed: index, dice: index % 2 ? 'typed' : 'seed' });
      return {
        rules,
        json: saveSession(playOn(session, Object.keys(rules.moves), 3 + (index % 9), dice), { log: index % 3 === 0 }),
      };
    }),
  );
  const read = (rules, save, chance) => {
    const text = JSON.stringify(save);
    return loadSession(rules, chance.below(50) ? text : text.slice(0, chance.below(text.length)));
  };
  return soak(saves, count, seed, read, (rules, session, chance) => {
    undo(session);
    saveSession(playOn(session, Object.keys(rules.moves), 4, chance));
  });
}

export function soakPacks(packs, count, seed) {
  return soak(packs, count, seed, parsePack, (base, pack, dice) => {
    const extended = extend(base, pack);
    ok(extended.ok, extended.issues?.[0].message);
    const rules = extended.value;
    const abilities = rules.fields.character.abilities.of.options.filter((id) => id.includes(':'));
    const ships = rules.fields.ship ? { ship: {} } : {};
    const state = newGame(rules, { characters: { ann: { abilities }, bo: {} }, ships });
    try {
      availableMoves(rules, state, 'ann');
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
    }
    const added = Object.keys(rules.moves).filter((id) => rules.moves[id] !== base.moves[id]);
    checkSheets(rules, playOn(createSession(rules, state, { seed }), [...added, 'roll-table'], 8, dice).state, state);
  });
}
