import { endScene } from '../../../engine/common/moves.js';
import { move } from '../../../format/loose.js';

const group = 'Respite';

/** The kit's conditions end with time or a change of scene. These moves say that it has come. */
export const respiteMoves = [
  move({
    id: 'take-a-breather',
    name: 'Take a Breather',
    trigger: 'When you get a few quiet minutes while reeling',
    group,
    tags: ['passive'],
    needs: { that: '$actor.reeling', else: '{actor.name} is not reeling.' },
    do: { set: { reeling: false } },
  }),
  move({
    id: 'come-to',
    name: 'Come To',
    trigger: 'When you have lain unconscious and undisturbed for an hour or more',
    group,
    tags: ['passive'],
    needs: { that: '$actor.unconscious', else: '{actor.name} is not unconscious.' },
    do: { set: { unconscious: false } },
  }),
  move({ ...endScene, id: 'end-scene', params: {}, do: [{ 'end-fight': true }, { expire: 'scene' }] }),
];
