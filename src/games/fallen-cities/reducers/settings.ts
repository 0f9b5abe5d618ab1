import type { Fields } from '../../../core/fields.js';

export const settings = {
  xpPerAdvancement: { type: 'number', label: 'XP for an advancement', min: 1, max: 100, default: 5 },
  movesForAdvanced: { type: 'number', label: 'Playbook moves before advanced options', min: 0, max: 100, default: 5 },
  traitMax: { type: 'number', label: 'Highest that a trait can be improved to', min: 0, max: 5, default: 2 },
  foresightHold: { type: 'number', label: 'Hold from The Undiscovered Country', min: 0, max: 100, default: 3 },
  blinkRift: { type: 'number', label: 'Rift gained with each Blink', min: 0, max: 100, default: 1 },
  squadEdge: { type: 'number', label: 'Damage that a squad adds, and shrugs off', min: 0, max: 100, default: 1 },
} as const satisfies Fields;
