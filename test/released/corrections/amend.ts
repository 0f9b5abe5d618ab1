import { fixture } from '../recording.js';

/** A game's recordings by the names that their tests have, each with its `turns`. */
function recordingsOf(game: string) {
  const { scripts } = fixture(`scripts/${game}.json`);
  const pauses = fixture('paused.json.br')[game].map(({ script, at }) => {
    const { turns } = scripts[script];
    return [`${script} paused at ${at}`, { turns: [{ asks: turns[at].asks }, ...turns.slice(at + 1)] }];
  });
  return {
    ...scripts,
    ...Object.fromEntries(pauses),
    ...fixture('sessions.json.br')[game],
    ...fixture('saves.json.br')[game],
  };
}

/** A correction's `now`, for one that changes the turns of several recordings in the same way. */
export function amend(game: string, names: readonly string[], change: (turns, recording) => object[]) {
  const recordings = recordingsOf(game);
  return Object.fromEntries(names.map((name) => [name, { turns: change(recordings[name].turns, recordings[name]) }]));
}
