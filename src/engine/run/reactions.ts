import type { CharacterBasics } from '../../core/basics.js';
import { refuse } from '../../core/errors.js';
import { own } from '../../core/json.js';
import { nested, type PhraseValue, phrase, render, type Text } from '../../core/phrase.js';
import { sheetIds } from '../../core/sheets.js';
import { signed } from '../../core/text.js';
import type { Modifier } from '../../dice/faces.js';
import type { Reaction } from '../../format/ability.js';
import { covers } from '../sheets/holdings.js';
import { GM, nameFor } from '../sheets/sheets.js';
import { summaryOf } from '../summary.js';
import { isTrue } from './expression.js';
import { offersTaken, partiesTo, partsHeldBy, partsInPlay, reaches } from './holders.js';
import { bearsOn, lastingOn, moveName, plain } from './modifiers.js';
import { changeRoll, rollKind, rollOf, shownRoll } from './open-roll.js';
import { ask, stillAsking } from './questions.js';
import { branch } from './run.js';
import type { Scope } from './scope.js';
import { useUp, whyUnable } from './standing.js';
import { fill, worded } from './templates.js';

/** Something that a character may do about the open roll. */
interface OpenReaction {
  readonly id: string;
  readonly reaction: string;
  readonly label: Text;
  readonly by: string;
  readonly unasked?: boolean | undefined;
  take(): void;
}

/** Offers the reactions that are open at this stage of the roll. Returns whether the window has closed. */
export function reactionWindow(scope: Scope, when: 'before' | 'after'): boolean {
  const { run, frame } = scope;
  run.judged = {};
  let open: OpenReaction[];
  try {
    open = reactionsAt(scope, when);
  } finally {
    run.judged = undefined;
  }
  const roll = rollOf(scope);
  const isNamed = ({ id, reaction }: OpenReaction) =>
    !roll.taken.includes(id) &&
    roll.use?.some((name) => name === id || name === own(summaryOf(run.rules).abilityOf, reaction)?.id);
  const named =
    when === 'before' && !run.reply && open.find((reaction) => reaction.by === scope.actor && isNamed(reaction));
  if (named) return take(scope, named);
  const unasked = !run.reply && open.find((reaction) => reaction.unasked);
  if (unasked) return take(scope, unasked);
  if (!open.length && !run.reply) return true;
  const waitingOn = [...new Set(open.map(({ by }) => by))];
  const answer = ask(scope, {
    key: `${frame.source}/${roll.plain ? `${roll.plain}-` : ''}${when}-dice`,
    text: phrase(when === 'before' ? '{name} is about to roll {move}.' : '{name} has rolled {move}.', {
      name: nameFor(scope.state, scope.actor),
      move: roll.plain ? roll.using : phrase(moveName(scope)),
    }),
    waitingOn,
    default: { pick: [] },
    roll: shownRoll(scope),
    kind: 'reaction',
    options: open.map(({ id, label, by, reaction }) => ({ id, label, by, reaction })),
  });
  if (!answer) return false;
  const speaker = answer.by === GM ? undefined : answer.by;
  const picked = open.find(({ id }) => id === answer.pick[0]);
  if (picked && speaker && speaker !== picked.by) {
    const values = { name: nameFor(scope.state, picked.by), label: nested(picked.label) };
    refuse('wrong-player', phrase('Only {name} can take "{label}".', values), ['by']);
  }
  if (picked) return take(scope, picked);
  if (!speaker || waitingOn.length === 1) return true;
  roll.passed = [...roll.passed, speaker];
  stillAsking(scope);
  return false;
}

function take(scope: Scope, { id, by, reaction, label: words, take: act }: OpenReaction): false {
  const roll = rollOf(scope);
  const { text: label, ...filled } = worded(scope.rules, words);
  roll.taken = [...roll.taken, id];
  scope.run.events.push({ type: 'reaction', by, reaction, label, ...filled });
  act();
  return false;
}

function reactionsAt(scope: Scope, when: 'before' | 'after'): OpenReaction[] {
  const { rules, state, actor } = scope;
  const open: OpenReaction[] = [];
  for (const by of summaryOf(rules).helpers ? sheetIds(state.characters) : [actor]) {
    const character = own(state.characters, by) as CharacterBasics | undefined;
    if (!character || character.away || rollOf(scope).passed.includes(by)) continue;
    if (by !== actor && whyUnable(rules, character)) continue;
    const found = reactionsOf(scope, by, character, when);
    if (when === 'before' && by === actor) addOfferedModifiers(scope, found);
    for (const reaction of found) if (!character.muted.includes(reaction.reaction)) open.push(reaction);
  }
  return open;
}

function reactionsOf(scope: Scope, by: string, character: CharacterBasics, when: 'before' | 'after'): OpenReaction[] {
  const { run, move, actor: roller } = scope;
  const { taken } = rollOf(scope);
  const open: OpenReaction[] = [];
  let asHolder: Scope | undefined;
  for (const reaction of reactionsHeld(scope, by, when)) {
    const id = by === roller ? reaction.id : `${reaction.id}:${by}`;
    const uses = taken.length && taken.filter((used) => used === id).length;
    if (uses >= (reaction.limit ?? 1) || (reaction.once && own(character.used, reaction.id))) continue;
    asHolder ??= scope.as(by, { roller });
    const reacting = asHolder;
    if (!isTrue(reacting, reaction.if)) continue;
    const take = () => {
      useUp(reacting, reaction);
      branch(run, move, reaction.id, by, reacting.frame.vars, reaction.do).shares = true;
    };
    open.push({
      id,
      reaction: reaction.id,
      label: fill(reacting, reaction.label),
      by,
      unasked: reaction.unasked,
      take,
    });
  }
  return open;
}

/** A character's reactions that are meant for this roll at this stage: their abilities', then those of offers taken. */
function reactionsHeld(scope: Scope, by: string, when: 'before' | 'after'): Reaction[] {
  const { rules, move, frame } = scope;
  const isRoller = by === scope.actor;
  const fits = (reaction: Reaction, bare: boolean | undefined) =>
    (reaction.when ?? when) === when &&
    reaches(reaction, isRoller) &&
    reaction.dice === rollOf(scope).plain &&
    covers(reaction, rules, move, frame.vars.rolled, bare);
  const { bare } = rollKind(scope);
  const test = (reaction: Reaction) => fits(reaction, bare);
  const held = isRoller ? partsInPlay(scope, 'reactions', test) : partsHeldBy(scope, by, 'reactions', test);
  const reactions = held.map(({ part }) => part);
  // Taking an offer was naming the move, so its reactions need not.
  for (const { part: offer } of isRoller ? offersTaken(scope) : [])
    for (const reaction of offer.reactions ?? []) if (fits(reaction, false)) reactions.push(reaction);
  return reactions;
}

/** Forward and ongoing modifiers that apply only if the fiction says so. They are kept if declined. */
function addOfferedModifiers(scope: Scope, open: OpenReaction[]): void {
  for (const holder of partiesTo(scope)) {
    const all = lastingOn(scope, holder);
    for (const lasting of all) {
      if (!lasting.offered || !bearsOn(scope, lasting)) continue;
      // Modifiers from one source are one reaction, and one use on each roll.
      const id = `use:${lasting.source}`;
      if (rollOf(scope).taken.includes(id) || open.some((reaction) => reaction.id === id)) continue;
      const take = () => {
        if (lasting.lasts === 'roll')
          scope.edit({ modifiers: all.filter((_, index) => index !== all.indexOf(lasting)) }, holder);
        changeRoll(scope, plain(lasting));
      };
      open.push({
        id,
        reaction: id,
        label: phrase('{source} applies: {effect}', {
          source: lasting.phrase ?? phrase(lasting.source),
          effect: effectsOf(lasting),
        }),
        by: scope.actor,
        take,
      });
    }
  }
}

/** What a modifier does, in words: `+1`, `Advantage`. */
export function effectsOf({ add, advantage, disadvantage }: Modifier): PhraseValue[] {
  const effects = [
    add !== undefined && signed(add),
    advantage && phrase('Advantage'),
    disadvantage && phrase('Disadvantage'),
  ];
  return effects.filter((effect) => !!effect) as PhraseValue[];
}

export function effectOf(modifier: Modifier): string {
  return render(phrase('{effect}', { effect: effectsOf(modifier) }));
}
