// A chat bot for any of the four games. It knows no chat service: give `handle` each message, and send what it returns
// as plain text, with markup and mentions turned off, because the lines hold players' own words.
import {
  type AnyRules,
  availableMoves,
  createSession,
  describeEvent,
  describeField,
  type Input,
  kindOf,
  loadSession,
  type Prompt,
  play,
  type Reply,
  type Result,
  RulesError,
  readLog,
  type Session,
  type State,
  saveSession,
  undo,
} from 'starmoves';
import * as cities from 'starmoves/fallen-cities';
import * as impulse from 'starmoves/impulse-drive';
import { moveOdds, rollOdds } from 'starmoves/odds';
import * as forge from 'starmoves/starforge';
import * as scape from 'starmoves/starscape';

const games: { rules: AnyRules; setUp(): State }[] = [
  { rules: impulse.impulseDrive, setUp: impulse.sampleGame },
  { rules: forge.starforge, setUp: forge.sampleGame },
  { rules: scape.starscape, setUp: scape.sampleGame },
  { rules: cities.fallenCities, setUp: cities.sampleGame },
];

const help = [
  `!new <${games.map(({ rules }) => rules.id).join('|')}>, !claim <character or gm>, !sheet [id], !moves, !undo`,
  '!move <id> [arg=value …], !roll <id> … to type your own dice, !odds [<id> …], !ask to see the open questions',
  '!answer [question] <numbers or words>, or !cancel [question] to drop its move',
];

/** Keeps one text for each channel. A `Map` will do, or a folder, or a table in a database. */
export interface Store {
  get(channel: string): string | undefined;
  set(channel: string, save: string): unknown;
}

/** Which user plays each character. */
type Claims = Record<string, string>;

/** Makes the function that answers messages. `newSeed` should be secret: whoever knows a seed knows the dice. */
export function createBot(store: Store, newSeed: () => string) {
  function keep(channel: string, session: Session, claims: Claims): string[] {
    store.set(channel, saveSession(session, { host: claims }));
    return [...session.events.map((event) => describeEvent(session.rules, session.state, event)), ...ask(session)];
  }

  function run(channel: string, user: string, command: string, rest: string): string[] {
    const save = store.get(channel);
    if (save === undefined) {
      const game = games.find(({ rules }) => command === 'new' && rules.id === rest);
      if (!game) return help;
      const session = createSession(game.rules, game.setUp(), { seed: newSeed() });
      return [...keep(channel, session, {}), `!claim one of: ${actors(session).join(', ')}.`];
    }

    const { game, host: claims }: { game: string; host: Claims } = JSON.parse(save);
    const rules = games.find(({ rules }) => rules.id === game)?.rules ?? refuse(`This bot does not play ${game}.`);
    const session = must(loadSession(rules, save));
    const { state, prompts } = session;
    const mine = actors(session).find((id) => claims[id] === user);
    const me = () => mine ?? refuse(`First !claim one of: ${actors(session).join(', ')}.`);
    const [, named, said = ''] = /^(?:\[(\S+)\] ?)?(.*)/.exec(rest) ?? [];
    const send = (input: Input) => keep(channel, must(play(session, input)), claims);

    switch (command) {
      case 'new':
        return ['This channel has a game already.'];
      case 'claim':
        if (mine) return [`You play ${mine} already.`];
        if (!actors(session).includes(rest) || Object.hasOwn(claims, rest)) return ['That character is not free.'];
        return [`You play ${rest}.`, ...keep(channel, session, { ...claims, [rest]: user })];
      case 'moves':
        return availableMoves(rules, state, me()).map(({ id, name, closed }) => `${id}: ${closed ?? name}`);
      case 'move':
      case 'roll':
        return send({ ...request(me(), rest), dice: command === 'roll' ? 'typed' : 'seed' });
      case 'odds': {
        const pending = !said && session.pending[prompts.indexOf(question(session, me(), named))];
        const odds = pending ? rollOdds(rules, state, pending) : moveOdds(rules, state, request(me(), said));
        const possible = Object.entries(odds).filter(([, { probability }]) => probability > 0);
        return possible.map(([outcome, { probability }]) => `${outcome}: ${(100 * probability).toFixed(1)}%`);
      }
      case 'sheet':
        return sheet(session, rest || me());
      case 'ask':
        return ask(session);
      case 'answer': {
        const prompt = question(session, me(), named);
        return send({ ...reply(prompt, me(), said), prompt: prompt.id, by: me() });
      }
      case 'cancel':
        return send({ cancel: true, by: me(), ...(named && { prompt: named }) });
      case 'undo': {
        const input = readLog(session, { last: 1 })[0]?.input ?? {};
        const maker = 'actor' in input ? input.actor : 'by' in input ? input.by : me();
        if (me() !== maker && me() !== 'gm') return [`Only ${maker} or gm can undo that.`];
        return ['Undone.', ...keep(channel, must(undo(session)), claims)];
      }
      default:
        return help;
    }
  }

  return function handle(channel: string, user: string, text: string): string[] {
    const [, command, rest = ''] = /^!(\S+)\s*(.*)$/s.exec(text.trim()) ?? [];
    try {
      return command ? run(channel, user, command, rest.replace(/\s+/g, ' ')) : [];
    } catch (error) {
      if (error instanceof RulesError) return [error.message];
      throw error;
    }
  };
}

const actors = ({ state }: Session) => [...Object.keys(state.characters), 'gm'];

function refuse(message: string): never {
  throw new RulesError('refused', message);
}

function must<T>(result: Result<T>): T {
  return result.ok ? result.value : refuse(result.issues.map(({ message }) => message).join(' '));
}

/** Reads `face-danger stat=edge`. The engine checks it all, and asks for whatever is missing. */
function request(actor: string, text: string) {
  const [move = '', ...words] = text.split(' ');
  const pairs = words
    .map((word) => word.split('='))
    .map(([key, value = '']) => [key, /^-?\d+$/.test(value) ? +value : value]);
  const { target, ...args } = Object.fromEntries(pairs);
  return { move, actor, args, ...(target && { target }) };
}

/** The question that a player names, as a button would, or else the oldest that waits on them. */
function question({ prompts }: Session, me: string, named?: string): Prompt {
  const found = prompts.find(({ id, waitingOn }) => (named ? id === named : waitingOn.includes(me)));
  return found ?? refuse(named ? 'That question is not open. Try !ask.' : 'No question is waiting on you.');
}

function ask({ prompts }: Session): string[] {
  return prompts.flatMap((prompt) => [
    `[${prompt.id}] ${prompt.waitingOn.join(', ')}: ${prompt.text}`,
    ...hints(prompt),
  ]);
}

function hints(prompt: Prompt): string[] {
  switch (prompt.kind) {
    case 'dice':
      return [`  Type the faces of ${prompt.sides.map((sides) => `d${sides}`).join(' ')}.`];
    case 'number':
      return [`  Type a number from ${prompt.min} to ${prompt.max}.`];
    case 'text':
      return [];
    case 'reaction':
      return [...prompt.options.map(({ label, by }, i) => `  ${i + 1}. ${by}: ${label}`), '  Pick one, or pass.'];
    case 'choice': {
      const lines = prompt.options.map(({ label, closed }, i) => `  ${i + 1}. ${label}${closed ? ` (${closed})` : ''}`);
      return prompt.min === 1 && prompt.max === 1
        ? lines
        : [...lines, `  Pick ${prompt.min} to ${prompt.max}, with commas.`];
    }
  }
}

function reply(prompt: Prompt, me: string, text: string): Reply {
  if (!text) return prompt.default ?? refuse('That question needs an answer.');
  switch (prompt.kind) {
    case 'dice':
      return { dice: text.split(/[ ,]+/).map(Number) };
    case 'number':
      return { number: Number(text) };
    case 'text':
      return { text };
    case 'choice':
    case 'reaction': {
      const own = prompt.options.filter((option) => !('by' in option) || option.by === me);
      const find = (word: string) =>
        prompt.options[Number(word) - 1] ?? own.find(({ label }) => label.toLowerCase() === word.toLowerCase());
      const words = text === 'pass' ? [] : find(text) ? [text] : text.split(/ ?, ?/);
      return { pick: words.map((word) => find(word)?.id ?? word) };
    }
  }
}

function sheet({ rules, state }: Session, id: string): string[] {
  return Object.entries(rules.fields[kindOf(state, id) ?? 'character'] ?? {}).flatMap(([field, { label }]) => {
    const text = describeField(rules, state, id, field);
    return text === 'none' || text === 'no' ? [] : [`${label}: ${text}`];
  });
}
