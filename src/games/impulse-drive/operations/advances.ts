import { own } from '../../../core/json.js';
import { inWords } from '../../../core/text.js';
import type { Block } from '../../../engine/format/steps.js';
import { APPROACHES } from '../catalogs.js';
import { listedEntry } from '../content.js';
import { fillsTrack, gainAdvance, placeAdvance, raiseApproach, TRACKS, whyMaxed } from '../crew/advances.js';
import { archetypeMovesOf, dischargeMove, learnMove, rechargeMove } from '../crew/archetype-moves.js';
import { byKey } from '../lists.js';
import { approachOptions, pickThen } from '../moves/parts.js';
import { type Game, living, maybeText, named, operation, option, points, text } from './define.js';

const approach = { type: 'text', options: ['none', ...APPROACHES], default: 'none' } as const;
const slotApproach = (picked: (typeof approach.options)[number]) => (picked === 'none' ? '' : picked);

const TRACK_NAMES = { approaches: 'Approaches', moves: 'Advanced Moves', gear: 'Gear' };

const PLACE = pickThen('Which track takes the Advance?', '$advance-tracks', 'track', { 'place-advance': '$track' });

const RAISE = pickThen('Which Approach goes up?', '$raisable', 'approach', {
  'place-advance': 'approaches',
  with: { approach: '$approach' },
});

const LEARN: Block = {
  if: '$advanced-moves',
  then: pickThen('Which advanced move?', '$advanced-moves', 'learn', {
    'place-advance': 'moves',
    with: { learn: '$learn' },
  }),
  else: [
    { ask: 'What is the new move called?', type: 'text', as: 'name' },
    { choose: 1, text: 'Which Approach does it use?', options: approachOptions, default: 'none', as: 'approach' },
    { 'place-advance': 'moves', with: { name: '$name', approach: '$approach' } },
  ],
};

function moveOption(game: Game, id: string) {
  return option(id, own(game.rules.moves, id)?.name ?? id);
}

export const advanceOperations = {
  advance: operation({
    text: 'mark {amount} Advance',
    params: { amount: { ...points.amount, default: 1 } },
    run(game, { amount }) {
      const character = living(game);
      if (!character) return;
      game.setCharacter(gainAdvance(character, amount));
      game.follow({ 'place-advances': true });
    },
  }),
  'place-advances': operation({
    text: 'place each Advance that is waiting',
    run: (game) => game.follow({ each: living(game)?.advances ?? 0, do: PLACE }),
  }),
  'place-advance': operation({
    text: 'put an Advance on the {track} track',
    params: {
      track: { type: 'text', options: TRACKS },
      approach,
      learn: { ...maybeText, from: 'moves' },
      name: maybeText,
    },
    run(game, { track, learn, name, ...args }) {
      const character = living(game);
      if (!character?.advances) return;
      const picked = slotApproach(args.approach);
      const title = learn === undefined ? name : moveOption(game, learn).label;
      const move = title === undefined ? undefined : ({ id: learn ?? '', name: title, approach: picked } as const);
      const reward = track === 'moves' ? move : picked || undefined;
      if (track !== 'gear' && !reward && fillsTrack(character, track)) game.follow(track === 'moves' ? LEARN : RAISE);
      else game.setCharacter(placeAdvance(character, track, reward));
    },
  }),
  'write-move': operation({
    text: 'write in a {slot} move',
    params: {
      slot: { type: 'text', options: ['signature', 'past', 'advanced'] },
      name: { ...text, default: '' },
      approach,
    },
    run: (game, args) =>
      game.setCharacter(learnMove(game.character(), { ...args, approach: slotApproach(args.approach) })),
  }),
  discharge: operation({
    text: 'discharge the move',
    params: { slot: { ...maybeText, label: 'An archetype move, if not this one' } },
    run(game, { slot = game.move }) {
      // A move may also be held as a plain ability, with no slot to discharge.
      if (archetypeMovesOf(game.character()).some(({ key }) => key === slot)) {
        game.setCharacter(dischargeMove(game.character(), slot));
      }
    },
  }),
  recharge: operation({
    text: 'recharge {slot}',
    params: { slot: text },
    run: (game, { slot }) => game.setCharacter(rechargeMove(game.character(), slot)),
  }),
};

export const advanceQueries = {
  'advance-tracks': operation({
    text: 'the Advance tracks',
    run: (game) =>
      TRACKS.map((id) => {
        const closed = whyMaxed(game.character(), id);
        return { id, label: TRACK_NAMES[id], ...(closed && { closed }) };
      }),
  }),
  raisable: operation({
    text: 'the Approaches that can go up',
    run: (game) => APPROACHES.map((id) => option(id, inWords(id), () => raiseApproach(game.character(), id))),
  }),
  'advanced-moves': operation({
    text: "the archetype's advanced moves still to learn",
    run(game) {
      const { archetype, archetypeMoves } = game.character();
      const { advanced = [] } = listedEntry(game.rules, 'archetypes', archetype);
      return advanced.filter((id) => !archetypeMoves.some((move) => move.id === id)).map((id) => moveOption(game, id));
    },
  }),
  'past-moves': operation({
    text: 'the past moves of {archetype}',
    params: { archetype: { ...text, default: '' } },
    run: (game, { archetype }) =>
      (listedEntry(game.rules, 'archetypes', archetype).past ?? []).map((id) => moveOption(game, id)),
  }),
  'discharged-moves': operation({
    text: 'the discharged moves',
    run: (game) =>
      archetypeMovesOf(game.character())
        .filter(({ discharged }) => discharged)
        .map(({ key, id, name }) => (own(game.rules.moves, id) ? moveOption(game, id) : option(key, name))),
  }),
  'written-moves': operation({
    text: 'the archetype moves that are written on the sheet',
    run: (game) =>
      archetypeMovesOf(game.character())
        .filter(({ id }) => !id)
        .map((move) => ({ ...named(move), ...(move.discharged && { closed: `${move.name} is discharged.` }) })),
  }),
  'approach-of': operation({
    text: 'the Approach of {slot}',
    params: { slot: text },
    run: (game, { slot }) => byKey(archetypeMovesOf(game.character()), slot, 'move').approach,
  }),
};
