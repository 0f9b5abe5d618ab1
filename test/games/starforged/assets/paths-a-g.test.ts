import { pathsAToG } from '../../../../src/games/starforged/content/assets/paths-a-g.js';
import { deckExamples, MATCH, STRONG, track } from '../support.js';

deckExamples(pathsAToG, {
  explorer: {
    kira: { abilities: ['explorer'] },
    tomas: {},
    crew: { expeditions: [track('rift', 'dangerous', 32)] },
    move: 'finish-an-expedition',
    dice: [3, 8],
    expect: { kira: { discoveriesLegacy: 2 }, tomas: { discoveriesLegacy: 1 } },
  },
  'explorer-2': {
    kira: { abilities: ['explorer', 'explorer-2'], spirit: 1 },
    move: 'behold-a-wonder',
    picks: ['hearten'],
    dice: STRONG,
    score: 9,
    expect: { kira: { spirit: 3, momentum: 3 } },
  },
  'explorer-3': {
    kira: { abilities: ['explorer', 'explorer-3'] },
    move: 'secure-an-advantage',
    args: { stat: 'edge' },
    use: ['explorer-3'],
    dice: MATCH,
    score: 9,
    expect: { kira: { momentum: 6 } },
  },
});
