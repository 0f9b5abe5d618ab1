import { pickThen } from '../moves/parts.js';
import { CALAMITY_TRACK, calamityList, markCalamity } from '../reducers/crew/calamity.js';
import { readyGearOf } from '../reducers/crew/gear.js';
import { ALL_BOXES, BOXES, DEATH, HARM_BOXES, harmOf, isDead, markHarm } from '../reducers/crew/harm.js';
import { harmFoe, harmPastArmor, isDefeated, soakHarm } from '../reducers/crew/weapon-harm.js';
import { flag, type Game, living, number, operation, option, points } from './define.js';

/** Every source of Harm or Calamity comes through here, so that a crew member can always substitute. */
function suffer(game: Game, kind: 'harm' | 'calamity', amount: number): void {
  const character = living(game);
  if (!amount) return;
  if (character?.muted.includes('substitute-harm')) game.follow({ [`mark-${kind}`]: amount });
  else if (character) game.follow({ move: 'substitute-harm', with: { kind, amount, target: null, ship: null } });
  else if (!game.kindOf(game.subject)) game.report(kind, `Someone with no sheet takes {amount} ${kind}.`, { amount });
}

function hurtFoe(game: Game, harm: number, ap: boolean): void {
  const before = game.foe();
  const foe = harmFoe(before, { harm, ap });
  game.setFoe(foe);
  game.overflow('harm', harmPastArmor(before, { harm, ap }) - (foe.harm - before.harm));
  if (isDefeated(foe) && !isDefeated(before)) game.report('defeated', '{who.name} goes down.', { who: game.subject });
}

function reportDeath(game: Game): void {
  if (isDead(game.character())) game.report('died', '{who.name} dies.', { who: game.subject });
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
      game.setCharacter(soaked.character);
      const stopped = amount - soaked.harm;
      if (stopped) game.report('soaked', "{who.name}'s gear stops {stopped} Harm.", { who: game.subject, stopped });
      suffer(game, 'harm', soaked.harm);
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
      const boxes = Math.min(amount - less, ALL_BOXES - harmOf(character));
      const pick = pickThen(
        'Which Harm box?',
        '$harm-boxes',
        'box',
        { 'mark-box': '$box' },
        { default: '$mildest-box' },
      );
      game.overflow('harm', amount - less - boxes);
      game.follow({ each: boxes, do: pick });
    },
  }),
  'mark-box': operation({
    text: 'mark {box}',
    params: { box: { type: 'text', options: BOXES } },
    run(game, { box }) {
      const character = living(game);
      if (!character) return;
      game.setCharacter(markHarm(character, box));
      reportDeath(game);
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
      const first = calamityList(character).find(({ marked }) => !marked)?.entry;
      const fill = { 'fill-calamity': '$entry' };
      game.follow([
        ...pickThen('Which Calamity strikes?', '$calamity-list', 'entry', fill, { default: String(first) }),
        { 'mark-calamity': amount - less - room },
      ]);
    },
  }),
  'fill-calamity': operation({
    text: 'fill the Calamity track, and mark entry {entry}',
    params: { entry: { type: 'text', options: Array.from({ length: DEATH }, (_, index) => String(index + 1)) } },
    run(game, args) {
      const character = living(game);
      if (!character) return;
      const entry = Number(args.entry);
      game.setCharacter(markCalamity(character, CALAMITY_TRACK - character.calamity, [entry]));
      const details = { who: game.subject, entry, calamity: calamityList(character)[entry - 1]?.text ?? '' };
      game.report('calamity-marked', '{who.name} marks "{calamity}". Tell how it comes about.', details);
      reportDeath(game);
      game.follow({ 'place-advances': true });
    },
  }),
};

function harmBoxes(game: Game) {
  const character = living(game);
  return character ? BOXES.map((box) => option(box, HARM_BOXES[box].name, () => markHarm(character, box))) : [];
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
      return (character ? calamityList(character) : []).map(({ entry, text, marked }) => ({
        ...option(String(entry), text),
        ...(marked && { closed: 'It is already marked.' }),
      }));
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
