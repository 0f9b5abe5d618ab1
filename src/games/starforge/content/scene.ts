import type { Input, State } from '../../../index.js';
import type { Scene } from '../../scene.js';
import { progressScore, rockstorm, type Starforge, starforge } from '../index.js';

const actor = 'kira';

function ending({ characters: { kira }, foes: { cultists } }: State<Starforge>): string | undefined {
  if (!kira || kira.dead || kira.lost) return 'Kira never comes back from Rockstorm.';
  if (kira.unconscious) return 'Kira drifts senseless among the rocks, and the cultists take their prize.';
  return cultists?.defeated ? 'The cultists are beaten, and the reliquary is within reach.' : undefined;
}

/** Kira's tactics: keep to cover, trade blows, and end it once the odds are good. */
function nextMove({ characters: { kira }, foes: { cultists } }: State<Starforge>): Input {
  if (kira?.badSpot) return { move: 'get-in-position', actor, args: { position: 'taking-cover' } };
  if (kira?.initiative) return { move: cultists && progressScore(cultists) >= 8 ? 'end-the-fight' : 'strike', actor };
  return { move: kira?.turnedTide || (kira?.health ?? 0) > 2 ? 'clash' : 'turn-the-tide', actor };
}

export const scene: Scene = {
  title: 'Encounter at Rockstorm',
  rules: starforge,
  state: rockstorm(),
  ending,
  *script() {
    let state = (yield { move: 'enter-the-fray', actor }) as State<Starforge>;
    while (!ending(state) && state.characters.kira?.inFight) state = (yield nextMove(state)) as State<Starforge>;
    if (state.foes.cultists?.defeated && !state.characters.kira?.dead && state.characters.kira?.vows.length) {
      yield { move: 'reach-a-milestone', actor };
    }
    return ending(state) ?? 'Kira is driven off, and the cultists take their prize.';
  },
  choose(prompt) {
    if (prompt.kind === 'reaction') return { pick: prompt.options.slice(0, 1).map(({ id }) => id) };
    if (prompt.key === 'pay-the-price/price') return { pick: ['roll'] };
    return prompt.key === 'turn-the-tide/next' ? { pick: ['strike'] } : undefined;
  },
};
