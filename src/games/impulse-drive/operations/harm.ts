import type { Phrase, Template } from '../../../core/phrase.js';
import { phrase, render, verbatim } from '../../../core/phrase.js';
import { ARCHETYPES } from '../content/catalogs/archetypes.js';
import type { Block } from '../moves/define.js';
import { pickThen } from '../moves/parts.js';
import { CALAMITIES, CALAMITY_TRACK, firstUnmarked, markCalamity } from '../reducers/crew/calamity.js';
import { readyGearOf } from '../reducers/crew/gear.js';
import type { HarmBox } from '../reducers/crew/harm.js';
import {
  ALL_BOXES,
  BOXES,
  DEATH,
  HARM_BOXES,
  harmOf,
  isDead,
  markHarm,
  roomIn,
  whyFull,
} from '../reducers/crew/harm.js';
import { harmFoe, harmPastArmor, isDefeated, soakHarm } from '../reducers/crew/weapon-harm.js';
import { listedEntry } from '../reducers/lists.js';
import type { Character } from '../state.js';
import type { Context } from './define.js';
import { asksFewer, flag, follow, living, nth, number, operation, option, placeOf, points, texts } from './define.js';
import { storeGear } from './gear.js';

/** Every source of Harm or Calamity comes through here, so that a crew member can always substitute. */
function suffer(game: Context, kind: 'harm' | 'calamity', amount: number): void {
  const character = living(game);
  if (!amount) return;
  if (character?.muted.includes('substitute-harm'))
    follow(game, kind === 'harm' ? { 'mark-harm': amount } : { 'mark-calamity': amount });
  else if (character) follow(game, { move: 'substitute-harm', with: { kind, amount, target: null, ship: null } });
  else if (!game.kindOf(game.subject))
    game.report(kind, kind === 'harm' ? 'That deals {amount} harm.' : 'That brings {amount} Calamity.', { amount });
}

function hurtFoe(game: Context, harm: number, ap: boolean): void {
  const before = game.foe();
  const foe = harmFoe(before, { harm, ap });
  const dealt = harmPastArmor(before, { harm, ap });
  const who = game.subject;
  if (dealt < harm)
    game.report('soaked', 'Armor stops {stopped} of the harm to {who.name}.', { who, stopped: harm - dealt });
  game.setFoe(foe);
  if (dealt)
    game.report('foe-harmed', 'The blow deals {amount} harm to {who.name}: {harm} of {capacity}.', {
      who,
      amount: dealt,
      harm: foe.harm,
      capacity: foe.capacity,
    });
  game.overflow('harm', dealt - (foe.harm - before.harm));
  if (isDefeated(foe) && !isDefeated(before)) game.report('defeated', '{who.name} goes down.', { who: game.subject });
}

function reportDeath(game: Context): void {
  if (isDead(game.character())) game.report('died', '{who.name} dies.', { who: game.subject });
}

function markBox(game: Context, box: HarmBox): void {
  const character = living(game);
  if (!character) return;
  game.setCharacter(markHarm(character, box));
  const { field, name } = HARM_BOXES[box];
  const line = character[field] ? '{name} marks another box of {box}.' : '{name} marks {box}.';
  game.report('harm-marked', phrase(line, { name: character.name, box: phrase(name) }), { who: game.subject, box });
  reportDeath(game);
}

const PLACE_ALL: Block = [
  { choose: '$count', text: 'What do you mark?', from: '$free', default: '$suggested', as: 'places' },
  { 'mark-places': '$places' },
];

/** Asks one question for the whole amount. Each free box is an option, and so is each check of Calamity. */
function placeAtOnce(game: Context, kind: 'harm' | 'calamity', amount: number, substitute: boolean): void {
  const character = living(game);
  if (!character) return;
  const several = (count: number, id: string, label: Template) =>
    Array.from({ length: count }, (_, at) => option(nth(id, at + 1), label));
  const boxes = BOXES.flatMap((box) => several(Math.min(amount, roomIn(character, box)), box, HARM_BOXES[box].name));
  const checks = several(substitute ? amount : 0, 'calamity', '1 Calamity');
  const free = kind === 'harm' ? [...boxes, ...checks] : [...checks, ...boxes];
  const count = Math.min(amount, free.length);
  game.overflow('harm', amount - count);
  follow(game, PLACE_ALL, { count, free, suggested: free.slice(0, count).map(({ id }) => id) });
}

/** An entry of the Calamity list. Those that an archetype supplied can be translated. */
function calamityName(game: Context, { archetype, calamities }: Character, entry: number): Phrase {
  const written = calamities[entry - 1];
  if (entry === DEATH) return phrase('Death');
  if (!written) return phrase('Calamity {entry}', { entry });
  return listedEntry(game.rules, ARCHETYPES, archetype).calamities?.includes(written)
    ? phrase(written)
    : verbatim(written);
}

export const harmOperations = {
  harm: operation({
    text: 'take {amount} Harm',
    params: points,
    run: (game, { amount }) =>
      game.kindOf(game.subject) === 'foe' ? hurtFoe(game, amount, true) : suffer(game, 'harm', amount),
  }),
  'weapon-harm': operation({
    text: 'take {amount} Harm, less armor and shields',
    params: { ...points, ap: { ...flag, label: 'armor-piercing' } },
    run(game, { amount, ap }) {
      if (game.kindOf(game.subject) === 'foe') return hurtFoe(game, amount, ap);
      const character = living(game);
      if (!character) return suffer(game, 'harm', amount);
      const soaked = soakHarm(character, { harm: amount, ap }, game.rules);
      const stopped = amount - soaked.harm;
      if (stopped) game.report('soaked', "{who.name}'s gear stops {stopped} Harm.", { who: game.subject, stopped });
      storeGear(game, soaked.character);
      // What gets through is Harm like any other, for abilities that change Harm.
      if (soaked.harm) follow(game, { harm: soaked.harm });
    },
  }),
  calamity: operation({
    text: 'mark {amount} Calamity',
    params: points,
    run: (game, { amount }) => suffer(game, 'calamity', amount),
  }),
  'mark-harm': operation({
    text: 'mark {amount} Harm, with no substitution',
    params: { ...points, less: { ...number, default: 0 } },
    run(game, { amount, less }) {
      const character = living(game);
      if (!character || amount <= less) return;
      if (asksFewer(game)) return placeAtOnce(game, 'harm', amount - less, false);
      const boxes = Math.min(amount - less, ALL_BOXES - harmOf(character));
      const pick = pickThen(
        'Which Harm box?',
        '$harm-boxes',
        'box',
        { 'mark-box': '$box' },
        { default: '$mildest-box' },
      );
      game.overflow('harm', amount - less - boxes);
      follow(game, { each: boxes, do: pick });
    },
  }),
  'mark-box': operation({
    text: 'mark {box}',
    params: { box: { type: 'text', options: BOXES } },
    run: (game, { box }) => markBox(game, box),
  }),
  'place-harm': operation({
    text: 'place {amount} Harm or Calamity all at once, taking any part of the one as the other',
    params: { ...points, kind: { type: 'text', options: ['harm', 'calamity'] } },
    run: (game, { amount, kind }) => placeAtOnce(game, kind, amount, true),
  }),
  'mark-places': operation({
    text: 'mark {places}',
    params: { places: texts },
    run(game, args) {
      const places = args.places.map(placeOf);
      let unplaced = 0;
      for (const box of BOXES.flatMap((kind) => places.filter((place) => place === kind).map(() => kind))) {
        // Another move may have filled the box since it was offered.
        if (roomIn(game.character(), box) > 0) markBox(game, box);
        else unplaced++;
      }
      follow(game, [
        { 'mark-harm': unplaced },
        { 'mark-calamity': places.filter((place) => place === 'calamity').length },
      ]);
    },
  }),
  'mark-calamity': operation({
    text: 'mark {amount} Calamity, with no substitution',
    params: { ...points, less: { ...number, default: 0 } },
    run(game, { amount, less }) {
      const character = living(game);
      if (!character || amount <= less) return;
      const room = Math.max(0, CALAMITY_TRACK - character.calamity);
      if (amount - less < room) return game.setCharacter(markCalamity(character, amount - less));
      const first = firstUnmarked(character);
      const fill = { 'fill-calamity': '$entry' };
      follow(game, [
        ...pickThen('Which Calamity strikes?', '$calamity-list', 'entry', fill, { default: String(first) }),
        { 'mark-calamity': amount - less - room },
      ]);
    },
  }),
  'fill-calamity': operation({
    text: 'fill the Calamity track, and mark entry {entry}',
    params: { entry: { type: 'text', options: CALAMITIES.map(String) } },
    run(game, args) {
      const character = living(game);
      if (!character) return;
      const entry = Number(args.entry);
      const marked = markCalamity(character, CALAMITY_TRACK - character.calamity, [entry]);
      // The Advance is stored after the report, so that the log tells them in that order.
      game.setCharacter({ ...marked, advances: character.advances });
      const calamity = calamityName(game, character, entry);
      const line = phrase('{name} marks "{calamity}". Tell how it comes about.', { name: character.name, calamity });
      game.report('calamity-marked', line, { who: game.subject, entry, calamity: render(calamity) });
      game.setCharacter(marked);
      reportDeath(game);
      const { consequences = [] } = listedEntry(game.rules, ARCHETYPES, character.archetype);
      for (const { calamity: number, do: steps } of consequences) if (number === entry) game.follow(steps);
      follow(game, { 'place-advances': true });
    },
  }),
};

function harmBoxes(game: Context) {
  const character = living(game);
  return character ? BOXES.map((box) => option(box, HARM_BOXES[box].name, whyFull(character, box))) : [];
}

export const harmQueries = {
  'harm-boxes': operation({ text: 'the Harm boxes', run: harmBoxes }),
  'mildest-box': operation({
    text: 'the mildest free Harm box',
    run: (game) => harmBoxes(game).find(({ closed }) => !closed)?.id,
  }),
  'calamity-list': operation({
    text: 'the Calamity list',
    run(game) {
      const character = living(game);
      if (!character) return [];
      return CALAMITIES.map((entry) =>
        option(
          String(entry),
          calamityName(game, character, entry),
          character.calamitiesMarked.includes(entry) ? 'It is already marked.' : undefined,
        ),
      );
    },
  }),
  'badly-injured': operation({ text: 'whether you are Badly Injured', run: (game) => living(game)?.badlyInjured }),
  protected: operation({
    text: 'whether they have armor or a shield',
    run(game) {
      if (game.kindOf(game.subject) === 'foe') return game.foe().armor > 0;
      const character = living(game);
      return character && readyGearOf(character, game.rules).some(({ armor, shield }) => armor || shield);
    },
  }),
};
