import { vehicles } from '../../../../src/games/starforged/content/assets/vehicles.js';
import { deckExamples, track, WEAK } from '../support.js';

deckExamples(vehicles, {
  starship: {
    vehicle: {},
    move: 'board',
    args: { vehicle: 'ashore' },
    expect: { kestrel: { takesModules: 1 } },
  },
  'starship-2': {
    vehicle: { abilities: ['starship', 'starship-2'] },
    tomas: {},
    crew: { expeditions: [track('rift', 'dangerous', 32)] },
    move: 'finish-an-expedition',
    dice: [3, 8],
    expect: { kira: { bondsLegacy: 1 }, tomas: { bondsLegacy: 1 } },
  },
  'starship-3': {
    vehicle: { abilities: ['starship', 'starship-3'] },
    move: 'withstand-damage',
    args: { amount: 1, resist: true },
    use: ['starship-3'],
    dice: WEAK,
    score: 8,
    picks: [false, false],
    expect: { kira: { spirit: 4 }, kestrel: { integrity: 4 } },
  },
});
