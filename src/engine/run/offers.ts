import type { CharacterBasics } from '../../core/basics.js';
import { refuse } from '../../core/errors.js';
import { isSame, listOf, own } from '../../core/json.js';
import { nested, phrase, type Text } from '../../core/phrase.js';
import type { Offer } from '../../format/ability.js';
import type { Step } from '../../format/steps.js';
import type { InsteadStep } from '../pending.js';
import { covers, type Held } from '../sheets/holdings.js';
import { summaryOf } from '../summary.js';
import { isTrue } from './expression.js';
import { isAtHand, offersTaken, partsInPlay } from './holders.js';
import { collectModifiers, moveName } from './modifiers.js';
import { newRoll, rollKind, rollOf, shownRoll } from './open-roll.js';
import { ask, whoAnswers } from './questions.js';
import { again, branch } from './run.js';
import { Scope } from './scope.js';
import { useUp } from './standing.js';
import { fill, worded } from './templates.js';

type HeldOffer = Held<Offer>;

/** Finds out which offers the roller takes, in one question, and takes them in turn. Returns whether all are taken. */
export function takeOffers(scope: Scope): boolean {
  const roll = rollOf(scope);
  const wanted = roll.wanted ?? wantedOffers(scope);
  if (!wanted) return false;
  roll.wanted = wanted;
  while (roll.wanted.length) {
    const [id = '', ...rest]: readonly string[] = roll.wanted;
    roll.wanted = rest;
    const held = own(summaryOf(scope.rules).offers, id);
    // An earlier offer may have spent what this one needs, or changed the stat.
    if (held && isOpen(scope, held)) {
      take(scope, held);
      return false;
    }
    if (held && !held.part.unasked) passOver(scope, labelOf(scope, held));
  }
  return true;
}

/** Whether the actor holds an offer that could take the place of this move. */
export function couldReplace(scope: Scope): boolean {
  const { rules, move } = scope;
  const replaces = (offer: Offer) => offer.instead && covers(offer, rules, move, undefined);
  return summaryOf(rules).hasOffers && partsInPlay(scope, 'offers', replaces).length > 0;
}

/** Offers that take a move's place must come before its steps, so its roll's one question is asked here, with them. */
export function insteadStep(scope: Scope, step: InsteadStep): void {
  const { run, frame, actor } = scope;
  const { use, outcome } = frame.ahead ?? {};
  const { roll: stat, using = summaryOf(run.rules).usualRoll } = own(run.rules.moves, frame.move) ?? {};
  const rolling = new Scope(run, { ...frame, vars: { ...frame.vars }, roll: newRoll(using, false) });
  if (stat !== undefined) rollOf(rolling).modifiers = collectModifiers(rolling, { roll: stat });
  const mayAsk = (offer: Offer) => !offer.unasked && (offer.instead || (stat !== undefined && !outcome));
  const open = partsInPlay(scope, 'offers', mayAsk).filter((held) => isOpen(rolling, held));
  const replacing = open.filter(({ part }) => part.instead);
  if (!replacing.length) return;
  const names = use ?? pickOffers(rolling, [...new Set([...replacing, ...open])]);
  if (!names) {
    again(frame, step);
    return;
  }
  const held = names.map((name) => offerNamed(name, open)).find((found) => found?.part.instead);
  if (held) {
    announce(scope, held);
    branch(run, frame.move, held.id, actor, { ...frame.vars }, [
      ...listOf<string | Step>(held.part.do),
      { stop: true },
    ]);
  } else frame.ahead = { ...frame.ahead, use: names };
}

/** Those that are named or picked, then those that need no asking. */
function wantedOffers(scope: Scope): string[] | undefined {
  const { use, outcome } = rollOf(scope);
  const all = partsInPlay(scope, 'offers', ({ instead }) => !instead);
  const unasked = all.filter(({ part }) => part.unasked).map(({ id }) => id);
  const open = all.filter((held) => !held.part.unasked && isOpen(scope, held));
  if (use) return [...use.flatMap((name) => named(scope, name, open)), ...unasked];
  if (outcome || !open.length) return unasked;
  const picked = pickOffers(scope, open);
  return picked && [...picked, ...unasked];
}

function pickOffers(scope: Scope, open: readonly HeldOffer[]): string[] | undefined {
  const answer = ask(scope, {
    key: `${scope.frame.source}/use`,
    text: phrase('What does {name} bring to {move}?', {
      name: scope.read('name', scope.actor) as string,
      move: phrase(moveName(scope)),
    }),
    waitingOn: whoAnswers(scope),
    default: { pick: [] },
    roll: shownRoll(scope),
    kind: 'choice',
    min: 0,
    max: new Set(open.map(({ ability }) => ability)).size,
    options: open.map((held) => ({ id: held.id, label: labelOf(scope, held) })),
  });
  return answer && open.map(({ id }) => id).filter((id) => answer.pick.includes(id));
}

function offerNamed(name: string, open: readonly HeldOffer[]): HeldOffer | undefined {
  return open.find(({ id }) => id === name) ?? open.find(({ ability }) => ability.id === name);
}

/** The offer that a request's `use` means, by its own id or its ability's. A reaction waits for its window. */
function named(scope: Scope, name: string, open: readonly HeldOffer[]): string[] {
  const held = offerNamed(name, open);
  if (held) return [held.id];
  const { abilityOf, offers } = summaryOf(scope.rules);
  const ability = own(abilityOf, name);
  const appliesItself = !own(offers, name) || own(offers, name)?.part.unasked;
  if (ability && appliesItself && isAtHand(scope, ability)) return [];
  const label = ability?.name ?? name;
  // Once the move has paused, its request cannot be rejected any more.
  if (!scope.run.asked) refuse('closed-option', cannotUse(label), ['use']);
  passOver(scope, label);
  return [];
}

function isOpen(scope: Scope, { id, part: offer, ability }: HeldOffer): boolean {
  const { rules, move, frame } = scope;
  const { muted, used } = scope.character(scope.actor) as CharacterBasics;
  return (
    covers(offer, rules, move, frame.vars.rolled, rollKind(scope).bare) &&
    !muted.includes(id) &&
    !(offer.once && own(used, id)) &&
    (!!offer.unasked || !offersTaken(scope).some((taken) => taken.ability === ability && !taken.part.unasked)) &&
    !offersTaken(scope).some((taken) => rollsAnotherStat(offer, taken.part)) &&
    isTrue(scope, offer.if)
  );
}

/** A roll has one stat, so an offer cannot swap away the one that an offer already taken rolls or asks for. */
function rollsAnotherStat({ stat }: Offer, taken: Offer): boolean {
  if (stat === undefined) return false;
  return taken.stat === undefined ? !!taken.stats && !taken.stats.includes(stat as string) : !isSame(stat, taken.stat);
}

function take(scope: Scope, held: HeldOffer): void {
  const { run, frame, actor } = scope;
  const { id, part: offer } = held;
  const roll = rollOf(scope);
  roll.offers = [...(roll.offers ?? []), id];
  if (offer.using) roll.using = offer.using;
  if (offer.amends) frame.offers = [...(frame.offers ?? []), id];
  announce(scope, held);
  if (offer.do) branch(run, frame.move, id, actor, { ...frame.vars }, offer.do).shares = true;
}

function announce(scope: Scope, held: HeldOffer): void {
  const { id, part: offer } = held;
  if (!offer.unasked) {
    const { text: label, ...words } = worded(scope.rules, labelOf(scope, held));
    scope.run.events.push({ type: 'reaction', by: scope.actor, reaction: id, label, ...words });
  }
  useUp(scope, { id, once: offer.once });
}

function labelOf(scope: Scope, { part, ability }: HeldOffer): Text {
  return fill(scope, part.label ?? ability.name);
}

/** The move goes on without it. */
function passOver({ run, actor }: Scope, label: Text): void {
  run.events.push({ type: 'note', actor, ...worded(run.rules, cannotUse(label)) });
}

function cannotUse(label: Text): Text {
  return phrase('"{label}" cannot be used on this roll.', { label: nested(label) });
}
