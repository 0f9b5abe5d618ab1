import type { Table } from '../moves/define.js';

export const mutationTable = {
  id: 'mutation',
  name: 'Mutation',
  dice: 'd1000',
  rows: [
    { id: 'form', min: 1, max: 200, text: 'The shape or look of the body' },
    { id: 'function', min: 201, max: 400, text: 'How the body works' },
    { id: 'behaviours', min: 401, max: 500, text: 'Behaviours of the mind' },
    { id: 'cognition', min: 501, max: 600, text: 'How the mind thinks' },
    { id: 'psychic', min: 601, max: 700, text: 'A psychic gift' },
    { id: 'inhuman', min: 701, max: 1000, text: 'Something inhuman' },
  ],
} as const satisfies Table;
