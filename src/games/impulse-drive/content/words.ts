import type { Template } from '../../../core/phrase.js';
import { phrase } from '../../../core/phrase.js';
import type { Words } from '../../../format/words.js';
import type { ImpulseDriveSheets } from '../state.js';
import { events } from './events.js';

/** A track that has filled and emptied goes untold, since what it gave has a line. */
const track = (rises: Template) => ({ rises, falls: null });

export const words: Words<ImpulseDriveSheets> = {
  events,
  inline: ['substitute-harm', 'were-hit'],
  changes: {
    character: {
      volatile: "{name}'s {field} is now {value}.",
      calculating: "{name}'s {field} is now {value}.",
      slick: "{name}'s {field} is now {value}.",
      stalwart: "{name}'s {field} is now {value}.",
      alien: "{name}'s {field} is now {value}.",
      scratched: {
        to: { 0: '{name} is no longer {field}.' },
        rises: '{name} marks {field}.',
        falls: '{name} clears a box of {field}.',
      },
      rattled: { off: '{name} is no longer {field}.' },
      badlyInjured: { off: '{name} is no longer {field}.' },
      knockedOut: { off: '{name} comes round.' },
      daysTreated: { rises: '{name} has a day of treatment.', falls: null },
      calamity: {
        rises: '{name} marks {amount} Calamity: {value} of 5.',
        falls: "{name}'s Calamity falls to {value}.",
      },
      advances: ({ name, from, to }) =>
        to > from
          ? phrase(to - from > 1 ? '{name} earns {count} Advances.' : '{name} earns an Advance.', {
              name,
              count: to - from,
            })
          : null,
      approachesTrack: track('{name} marks the Approaches track: {value} of 5.'),
      movesTrack: track('{name} marks the Advanced Moves track: {value} of 5.'),
      gearTrack: track('{name} marks the Gear track: {value} of 5.'),
      gearSlots: '{name} now has {value} gear slots.',
      gear: { gains: '{name} takes the {entry}.', loses: '{name} gives up the {entry}.' },
      possessions: { gains: '{name} comes by {entry}.', loses: '{name} parts with {entry}.' },
      foibles: { gains: '{name} has a new foible: "{entry}"' },
      archetypeMoves: { gains: '{name} learns {entry}.' },
      dischargedMoves: { gains: '{name} discharges {entry}.', loses: '{name} recharges {entry}.' },
      aboard: ({ name }) => phrase('{name} joins the ship.', { name }),
      ashore: { on: '{name} leaves the ship.', off: '{name} is back aboard.' },
      inCryo: { on: '{name} goes into a cryo pod.', off: '{name} is out of the cryo pod.' },
    },
    ship: {
      driveType: '{name} now has the {value}.',
      hardpoints: '{name} now has {value} hardpoints.',
      systems: { gains: '{name} is fitted with {entry}.', loses: '{name} no longer has {entry}.' },
      tethered: ({ name, to }) =>
        phrase(to ? '{name} tethers {object}.' : "{name}'s tether lets go.", { name, object: to }),
      rep: { rises: "{name}'s Rep rises to {value}.", falls: "{name}'s Rep falls to {value}." },
      repTrack: track('{name} marks the Rep track: {value} of 8.'),
      fuel: {
        rises: '{name} takes on {amount} fuel, and has {value}.',
        falls: '{name} is down {amount} fuel, to {value}.',
      },
      lifeSupport: {
        rises: '{name} takes on {amount} life support, and has {value}.',
        falls: '{name} uses {amount} life support ({value} left).',
      },
      cargo: { gains: '{name} loads {entry}.', loses: '{name} unloads {entry}.' },
      passengers: {
        to: { 0: '{name} has no more passengers.', 1: '{name} now has a passenger.' },
        rises: '{name} now has {value} passengers.',
        falls: '{name} now has {value} passengers.',
      },
      sleepers: "Passengers in {name}'s cryo pods: {value}.",
      capital: {
        rises: '{name} takes in {amount} Guilders, and has {value}.',
        falls: '{name} pays {amount} Guilders, and has {value} left.',
      },
      debt: {
        to: { 0: "{name}'s debt is paid off." },
        rises: "{name}'s debt rises to {value} Guilders.",
        falls: "{name}'s debt falls to {value} Guilders.",
      },
      interestPaid: { rises: '{amount} Guilders go to interest.', falls: null },
      overdue: {
        to: { 0: '{name} has nothing overdue now.' },
        rises: '{name} has {value} Guilders overdue.',
        falls: '{name} still has {value} Guilders overdue.',
      },
      daysSincePayment: null,
      day: 'It is day {value} aboard {name}.',
      stranded: { on: null, off: '{name} is no longer stranded.' },
      docked: { on: '{name} docks.', off: '{name} leaves port.' },
      benefits: null,
    },
    foe: { disarmed: { on: 'That puts {name} out of the fight.' } },
  },
};
