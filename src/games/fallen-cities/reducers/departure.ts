import type { State } from '../../../core/sheets.js';
import type { Character, FallenCitiesSheets } from '../state.js';

/** When someone leaves the game, Hx and Rapport with them go too, and a squad ends if it has lost its leader or all but its leader. */
export function forget(state: State<FallenCitiesSheets>, id: string): State<FallenCitiesSheets> {
  const team = Object.entries(state.characters);
  const stands = (leader: string) =>
    leader !== id && team.some(([member, { squadLeader }]) => member !== leader && squadLeader === leader);
  const without = ({ hx: { [id]: _theirs, ...hx }, ...character }: Character): Character => ({
    ...character,
    hx,
    rapport: character.rapport === id ? '' : character.rapport,
    squadLeader: stands(character.squadLeader) ? character.squadLeader : '',
  });
  return { ...state, characters: Object.fromEntries(team.map(([member, character]) => [member, without(character)])) };
}
