import { newGame } from 'starmoves';
import { base2d6, extend } from 'starmoves/homebrew';

/** A small 2d6 game with one move, `x:try`, and one character, `ada`: the arguments that odds start with. */
export function tiny(move, pack = {}) {
  const result = extend(base2d6, {
    id: 'x',
    game: base2d6.id,
    moves: [{ id: 'try', name: 'Try', trigger: 'When you try', ...move }],
    ...pack,
  });
  if (!result.ok) throw new Error(JSON.stringify(result.issues));
  return [result.value, newGame(result.value, { characters: { ada: {} } }), { move: 'x:try', actor: 'ada' }];
}

export const hold = (state) => state.characters.ada.hold;

/** Takes the worst of every choice on the way from Face Danger to Face Death, then bargains. */
export const reckless = {
  'face-danger/cost': 'hurt',
  'pay-the-price/price': 'harm',
  'endure-harm/benefit': 'embrace',
  'endure-harm/brink': 'roll',
  'face-death/fate': 'bargain',
  'face-death/rank': 'extreme',
  'swear-an-iron-vow/name': 'Live',
};

export const faceDanger = { move: 'face-danger', actor: 'kira', args: { stat: 'iron' } };

export const isDead = (state) => state.characters.kira.dead;
