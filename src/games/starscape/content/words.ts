import type { ChangeLines, Words } from '../../../format/words.js';
import type { StarscapeSheets } from '../state.js';
import { events } from './events.js';

const marked: ChangeLines = { gains: '{name} marks {entry}.', loses: '{name} clears {entry}.' };

export const words: Words<StarscapeSheets> = {
  events,
  inline: ['reward-the-team'],
  changes: {
    character: {
      trust: {
        rises: '{name} gains {amount} Trust, and has {value}.',
        falls: '{name} loses {amount} Trust, and has {value} left.',
      },
      xp: { rises: '{name} marks {amount} XP, and has {value}.' },
      marked,
    },
    foe: { marked },
    ship: { damage: { gains: '{name} takes damage to {entry}.', loses: '{name} has damage to {entry} repaired.' } },
    crew: {
      // These hold ids. In play, the plan's own events tell of them by name.
      team: 'What each has put in the pool is corrected.',
      members: "The plan's team is changed.",
      pool: 'The pool now holds {value} Trust.',
      leftover: { to: { 0: 'What was left in the pool is gone.' } },
    },
  },
};
