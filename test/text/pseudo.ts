import { availableMoves, createSession, describeEvent, describeField, play } from 'starmoves';
import { cardLines, describeIssue, messagesOf, narrateLog, translate } from 'starmoves/text';
import { luck, randomReply, sheetsOf } from '../support/random-player.js';

/** Plays seeded random moves in a session, closed ones too. `watch(session, result)` sees each input's result. */
export function playSession(rules, state, { seed, moves, watch = undefined }) {
  const dice = luck(seed);
  let session = createSession(rules, state, { seed });
  const send = (input) => {
    const result = play(session, input);
    if (result.ok) session = result.value;
    watch?.(session, result);
  };
  for (let count = 0; count < moves; count++) {
    const actor = dice.oneOf([...Object.keys(session.state.characters), 'gm']);
    const menu = availableMoves(rules, session.state, actor);
    const open = menu.filter(({ closed }) => !closed);
    send({ move: dice.oneOf(open.length && dice.below(8) ? open : menu).id, actor });
    for (let [prompt] = session.prompts; prompt; [prompt] = session.prompts) {
      const closed = prompt.options?.find((option) => option.closed);
      if (closed && prompt.min <= 1) send({ pick: [closed.id] });
      if (prompt.kind === 'number') send({ number: prompt.max + 1 });
      const before = session;
      send(prompt.kind === 'text' ? { text: 'Слова' } : randomReply(prompt, dice));
      if (session === before) throw new Error(`A valid reply to ${prompt.key} was refused.`);
    }
  }
  return session;
}

/** Every text that a sheet holds and that is no id, longest first: names, and whatever else players wrote. */
function ownTexts(state) {
  const textsIn = (value) => (typeof value === 'object' ? Object.values(value ?? {}).flatMap(textsIn) : [value]);
  return textsIn(state).filter((value) => typeof value === 'string' && !/^[a-z\d:-]*$/.test(value));
}

/**
 * Reads all that random play shows, in a language that keeps nothing of a template but its values. Returns the words
 * that were left, and the templates that `messagesOf` does not list.
 */
export function readInPseudo(rules, state, options) {
  const known = new Set(messagesOf(rules));
  const [unlisted, english, players] = [new Set(), new Set(), new Set(ownTexts(state))];
  const language = (template, values) => {
    if (!known.has(template)) unlisted.add(template);
    return `«${[...template.matchAll(/\{(.+?)\}/g)].map(([whole, name]) => values[name] ?? whole).join('·')}»`;
  };
  const lines = new Map();
  const read = (write) => lines.set(write({ language }), write);
  const readText = (text) => text && read((reader) => translate(rules, text, reader));
  const readSheets = (now) => {
    for (const { kind, id } of sheetsOf(now)) {
      for (const [key, { label, group, internal }] of Object.entries<never>(rules.fields[kind])) {
        for (const text of [label, group]) readText(text);
        if (!internal && !(id === 'crew' && key === 'name'))
          read((reader) => describeField(rules, now, id, key, reader));
      }
      if (kind !== 'character') continue;
      for (const move of availableMoves(rules, now, id))
        for (const text of [move.name, move.closedPhrase ?? move.closed]) readText(text);
    }
  };
  const session = playSession(rules, state, {
    ...options,
    watch({ state: now, events, prompts }, result) {
      if (!result.ok) return read((reader) => describeIssue(rules, result.issues[0], reader));
      for (const event of events) {
        if (event.type === 'change' || event.type === 'added') for (const text of ownTexts(event)) players.add(text);
        read((reader) => describeEvent(rules, now, event, reader));
      }
      for (const { text, phrase, options: picks = [] } of prompts) {
        readText(phrase ?? text);
        for (const pick of picks)
          for (const words of [pick.phrase ?? pick.label, pick.closedPhrase ?? pick.closed]) readText(words);
      }
    },
  });
  readSheets(session.state);
  const inEnglish = cardLines(narrateLog(session));
  cardLines(narrateLog(session, { language })).forEach((line, index) => {
    lines.set(line, () => inEnglish[index]?.trim());
  });
  const longestFirst = [...players].sort((a, b) => b.length - a.length);
  for (const [line, write] of lines) {
    const left = longestFirst.reduce((rest, text) => rest.replaceAll(text, ''), line).match(/[a-z]{2}[a-z -]*/gi);
    if (left) english.add(`"${left.join('", "')}" in: ${write({})}`);
  }
  return { english: [...english], unlisted: [...unlisted] };
}
