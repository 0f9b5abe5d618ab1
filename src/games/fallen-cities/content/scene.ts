import type { Reply, State } from '../../../index.js';
import type { Scene } from '../../scene.js';
import { type FallenCities, fallenCities, sampleGame } from '../index.js';

type Now = State<FallenCities>;

const REPLIES: Readonly<Record<string, Reply>> = {
  'highlight-traits/mates-pick': { pick: ['mind'] },
  'form-a-squad/others': { pick: ['ilse'] },
  'blink/x': { number: 9 },
  'blink/y': { number: 8 },
  'mutate/description': { text: 'Feels the Rift nearby, and cannot sleep for it' },
  'bonus-or-xp/reward': { pick: ['xp'] },
};

function ending({ foes: { warden } }: Now): string | undefined {
  return warden && warden.damage >= warden.toughness ? 'The Warden falls, and the relay is theirs.' : undefined;
}

export const scene: Scene = {
  title: 'The Relay Tower',
  rules: fallenCities,
  state: sampleGame(),
  ending,
  *script() {
    yield { move: 'start-session', actor: 'gm' };
    yield { move: 'advance', actor: 'okoro', args: { option: 'tag', tag: 'defender' } };
    yield { move: 'trait-roll', actor: 'mara', args: { trait: 'mind', name: 'Read a Site', bonus: 'A hidden way in' } };
    yield { move: 'the-undiscovered-country', actor: 'ilse' };
    yield { move: 'headshot', actor: 'okoro', target: 'drone' };
    yield { move: 'blink', actor: 'ilse' };
    yield { move: 'form-a-squad', actor: 'okoro', target: 'mara' };
    yield { move: 'deal-damage', actor: 'okoro', target: 'warden', args: { amount: 4 } };
    yield { move: 'take-damage', actor: 'okoro', args: { amount: 5 } };
    yield { move: 'change-hx', actor: 'mara', target: 'okoro', args: { amount: 1 } };
    yield { move: 'advance', actor: 'mara', args: { option: 'playbook-move', name: 'Overclock', requires: 'Reboot' } };
    // Only a squad hits hard enough to finish the Warden.
    const state = (yield { move: 'deal-damage', actor: 'mara', target: 'warden', args: { amount: 4 } }) as Now;
    return ending(state) ?? 'The Warden still stands, and the team falls back, wiser than it came.';
  },
  choose: (prompt) =>
    prompt.kind === 'reaction' ? { pick: prompt.options.slice(0, 1).map(({ id }) => id) } : REPLIES[prompt.key],
};
