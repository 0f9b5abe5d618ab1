import {
  type AnyRules,
  createSession,
  describeEvent,
  type Input,
  type Prompt,
  play,
  type Reply,
  type Session,
  type State,
} from '../../index.js';

/** A short piece of a game that plays itself. */
export interface Scene {
  readonly title: string;
  readonly rules: AnyRules;
  readonly state: State;
  /** Yields each request or edit, and gets back the state once it has played out. Returns a closing line. */
  script(state: State): Generator<Input, string, State>;
  /** The players' answer to a prompt. Where it gives none, they take the default, or else the first that is open. */
  choose?(prompt: Prompt, state: State): Reply | undefined;
  /** The closing line, once the scene has come to an end by itself. People playing it stop there. */
  ending?(state: State): string | undefined;
}

/** Plays a scene from a seed, and passes every roll, choice and change to `print`. */
export function playScene(scene: Scene, seed: string, print: (line: string) => void): Session {
  let session = createSession(scene.rules, scene.state, { seed });
  const script = scene.script(session.state);
  let next = script.next(session.state);
  for (; !next.done; next = script.next(session.state)) {
    print('');
    for (let input: Input | undefined = next.value; input; ) {
      const result: ReturnType<typeof play> = play(session, input);
      if (!result.ok) throw new Error(`The scene broke a rule: ${result.issues[0]?.message}`);
      session = result.value;
      for (const event of session.events) {
        print(`${event.type === 'move' ? '' : '  '}${describeEvent(scene.rules, session.state, event)}`);
      }
      const [prompt] = session.prompts;
      input = prompt && (scene.choose?.(prompt, session.state) ?? plainReply(prompt));
    }
  }
  print(`\n${next.value}`);
  return session;
}

function plainReply(prompt: Prompt): Input {
  if (prompt.default) return prompt.default;
  switch (prompt.kind) {
    case 'choice':
      return { pick: prompt.options.flatMap(({ id, closed }) => (closed ? [] : id)).slice(0, prompt.min) };
    case 'number':
      return { number: prompt.min };
    case 'text':
      return { text: 'Unnamed' };
    case 'dice':
      return { roll: true };
    case 'reaction':
      return { pick: [] };
  }
}
