import type { Scene } from '../../games/scene.js';
import { createSession, type Input, type Prompt, play, type Session } from '../../index.js';
import { cardLines, type LanguageOptions, narrateLog } from '../../text/index.js';

/** Loads the scene of the game with this id. */
export async function loadScene(game: string): Promise<Scene> {
  return (await import(/* @vite-ignore */ `../../games/${game}/content/scene.js`)).scene;
}

/** Plays a scene from a seed, and passes the lines of its cards to `print`. */
export function playScene(
  scene: Scene,
  seed: string,
  print: (line: string) => void,
  options?: LanguageOptions,
): Session {
  let session = createSession(scene.rules, scene.state, { seed });
  const script = scene.script(session.state);
  let next = script.next(session.state);
  for (; !next.done; next = script.next(session.state)) {
    let last = 0;
    for (let input: Input | undefined = next.value; input; last++) {
      const result: ReturnType<typeof play> = play(session, input);
      if (!result.ok) throw new Error(`The scene broke a rule: ${result.issues[0]?.message}`);
      session = result.value;
      const [prompt] = session.prompts;
      input = prompt && (scene.choose?.(prompt, session.state) ?? plainReply(prompt));
    }
    for (const line of ['', ...cardLines(narrateLog(session, { ...options, last }))]) print(line);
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
