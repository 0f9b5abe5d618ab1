import type { CharacterBasics } from '../../core/basics.js';
import { refuse } from '../../core/errors.js';
import { own } from '../../core/json.js';
import { nested, type PhraseValue, phrase, render, type Text } from '../../core/phrase.js';
import { sheetIds } from '../../core/sheets.js';
import { signed } from '../../core/text.js';
import type { Modifier } from '../../dice/faces.js';
import { summaryOf } from '../memo.js';
import { abilitiesOf, covers } from '../sheets/abilities.js';
import { GM, nameFor } from '../sheets/sheets.js';
import { isTrue } from './expression.js';
import { abilitiesInPlay, bearsOn, lastingOn, moveName, partiesTo, plain } from './modifiers.js';
import { changeRoll, rollKind, rollOf, shownRoll } from './open-roll.js';
import { ask, stillAsking } from './questions.js';
import { branch } from './run.js';
import type { Scope } from './scope.js';
import { useUp, whyUnable } from './standing.js';
import { fill, worded } from './templates.js';

/** Something that a character may do about the open roll. */
interface Offer {
  readonly id: string;
  readonly reaction: string;
  readonly label: Text;
  readonly by: string;
  take(): void;
}

/** Offers the reactions that are open at this stage of the roll. Returns whether the window has closed. */
export function reactionWindow(scope: Scope, when: 'before' | 'after'): boolean {
  const { run, frame } = scope;
  const offers = offersAt(scope, when);
  if (!offers.length && !run.reply) return true;
  const waitingOn = [...new Set(offers.map((offer) => offer.by))];
  const answer = ask(scope, {
    key: `${frame.source}/${when}-dice`,
    text: phrase(when === 'before' ? '{name} is about to roll {move}.' : '{name} has rolled {move}.', {
      name: nameFor(scope.state, scope.actor),
      move: phrase(moveName(scope)),
    }),
    waitingOn,
    default: { pick: [] },
    roll: shownRoll(scope),
    kind: 'reaction',
    options: offers.map(({ id, label, by, reaction }) => ({ id, label, by, reaction })),
  });
  if (!answer) return false;
  const speaker = answer.by === GM ? undefined : answer.by;
  const offer = offers.find(({ id }) => id === answer.pick[0]);
  const roll = rollOf(scope);
  if (offer) {
    if (speaker && speaker !== offer.by) {
      refuse(
        'wrong-player',
        phrase('Only {name} can take "{label}".', { name: nameFor(scope.state, offer.by), label: nested(offer.label) }),
        ['by'],
      );
    }
    roll.taken = [...roll.taken, offer.id];
    const { text: label, ...words } = worded(run.rules, offer.label);
    run.events.push({ type: 'reaction', by: offer.by, reaction: offer.reaction, label, ...words });
    offer.take();
    return false;
  }
  if (!speaker || waitingOn.length === 1) return true;
  roll.passed = [...roll.passed, speaker];
  stillAsking(scope);
  return false;
}

function offersAt(scope: Scope, when: 'before' | 'after'): Offer[] {
  const { rules, state, actor } = scope;
  const offers: Offer[] = [];
  for (const by of summaryOf(rules).helpers ? sheetIds(state.characters) : [actor]) {
    const character = own(state.characters, by) as CharacterBasics | undefined;
    if (!character || character.away || rollOf(scope).passed.includes(by)) continue;
    const found = reactionsOf(scope, by, character, when);
    if (when === 'before' && by === actor) addOfferedModifiers(scope, found);
    for (const offer of found) if (!character.muted.includes(offer.reaction)) offers.push(offer);
  }
  return offers;
}

function reactionsOf(scope: Scope, by: string, character: CharacterBasics, when: 'before' | 'after'): Offer[] {
  const { rules, run, move, frame, actor: roller } = scope;
  const isRoller = by === roller;
  const offers: Offer[] = [];
  if (!isRoller && whyUnable(rules, character)) return offers;
  for (const ability of isRoller ? abilitiesInPlay(scope) : abilitiesOf(rules, scope.state, by)) {
    for (const reaction of ability.reactions ?? []) {
      if ((reaction.when ?? when) !== when || (isRoller ? reaction.to === 'allies' : !reaction.to)) continue;
      if (!covers(reaction, rules, move, frame.vars.rolled, rollKind(scope).bare)) continue;
      const id = isRoller ? reaction.id : `${reaction.id}:${by}`;
      const uses = rollOf(scope).taken.filter((taken) => taken === id).length;
      if (uses >= (reaction.limit ?? 1) || (reaction.once && own(character.used, reaction.id))) continue;
      const holder = scope.as(by, { roller });
      if (!isTrue(holder, reaction.if)) continue;
      const take = () => {
        useUp(holder, reaction);
        branch(run, move, reaction.id, by, holder.frame.vars, reaction.do);
      };
      offers.push({ id, reaction: reaction.id, label: fill(holder, reaction.label), by, take });
    }
  }
  return offers;
}

/** Forward and ongoing modifiers that apply only if the fiction says so. They are kept if declined. */
function addOfferedModifiers(scope: Scope, offers: Offer[]): void {
  for (const holder of partiesTo(scope)) {
    const all = lastingOn(scope, holder);
    for (const lasting of all) {
      if (!lasting.offered || !bearsOn(scope, lasting)) continue;
      // Modifiers from one source are one offer, and one use on each roll.
      const id = `use:${lasting.source}`;
      if (rollOf(scope).taken.includes(id) || offers.some((offer) => offer.id === id)) continue;
      const take = () => {
        if (lasting.lasts === 'roll')
          scope.edit({ modifiers: all.filter((_, index) => index !== all.indexOf(lasting)) }, holder);
        changeRoll(scope, plain(lasting));
      };
      offers.push({
        id,
        reaction: id,
        label: phrase('{source} applies: {effect}', { source: phrase(lasting.source), effect: effectsOf(lasting) }),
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
