import {
  type AnyRules,
  changeRules,
  createSession,
  loadSession,
  type Result,
  type Session,
  saveSession,
  type Value,
} from 'starmoves';
import { extend } from 'starmoves/homebrew';
import { LineCounter, parseDocument } from 'yaml';
import { listingOf, type Opening } from './games.js';

const MAX_PACK = 1_000_000;

/** A game in play, with the text of each pack that its rules were built from, in the order of `rules.packs`. */
export interface Campaign {
  readonly session: Session;
  readonly packs: readonly string[];
}

export function newCampaign(rules: AnyRules, opening: Opening, seed: string, undoRolls: boolean): Campaign {
  // Typed dice make every roll pause first, so its odds can be seen. The seed still rolls it when asked.
  return { session: createSession(rules, opening.state(), { seed, dice: 'typed', undoRolls }), packs: [] };
}

/** Carries a campaign on with these packs in place of those it has. */
export function withPacks({ session }: Campaign, packs: readonly string[]): Result<Campaign> {
  const changed = next(rulesWith(session.rules.id, packs), (rules) => changeRules(session, rules));
  return next(changed, (value) => ok({ session: value, packs }));
}

/** An ordinary save. The packs go in the part that is left for hosts. */
export function saveCampaign({ session, packs }: Campaign): string {
  return saveSession(session, packs.length ? { host: { packs } } : {});
}

/** Opens a save of any game. One from elsewhere holds no packs of its own, so it borrows those of `open`. */
export function loadCampaign(text: string, open?: Campaign): Result<Campaign> {
  const { game, packs: named, host } = peek(text);
  const borrowed = Array.isArray(named) && named.length && open?.session.rules.id === game ? open?.packs : [];
  const packs = Array.isArray(host?.packs) ? host.packs.map(String) : (borrowed ?? []);
  const loaded = next(rulesWith(game, packs), (rules) => loadSession(rules, text));
  return next(loaded, (session) => ok({ session, packs }));
}

/** Reads a pack as YAML, of which JSON is a part. */
export function readPack(text: string): Result<Value> {
  if (text.length > MAX_PACK) return failed([`A pasted pack may hold ${MAX_PACK} characters at most.`]);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error' });
  const faults = document.errors.map(({ pos, message }) => `Line ${lineCounter.linePos(pos[0]).line}: ${message}`);
  try {
    return faults.length ? failed(faults) : ok(document.toJS());
  } catch (error) {
    return failed([(error as Error).message]);
  }
}

/** `extend` checks each pack as `parsePack` does, and reports all its mistakes at once. */
function rulesWith(game: unknown, packs: readonly string[]): Result<AnyRules> {
  const add = (rules: AnyRules, text: string) => next(readPack(text), (pack) => extend(rules, pack));
  return packs.reduce((built, text) => next(built, (rules) => add(rules, text)), ok(listingOf(game).rules));
}

/** Just enough of a save to find its rules. `loadSession` says what is wrong with one that cannot be read. */
function peek(text: string): { game?: unknown; packs?: unknown; host?: { packs?: unknown } } {
  try {
    return JSON.parse(text.trim()) ?? {};
  } catch {
    return {};
  }
}

function next<A, B>(result: Result<A>, step: (value: A) => Result<B>): Result<B> {
  if (!result.ok) return result;
  const after = step(result.value);
  return after.ok ? { ...after, warnings: [...result.warnings, ...after.warnings] } : after;
}

function ok<T>(value: T): Result<T> {
  return { ok: true, value, warnings: [] };
}

function failed(messages: readonly string[]): Result<never> {
  return { ok: false, issues: messages.map((message) => ({ code: 'unreadable', path: [], message })) };
}
