import type { Correction } from '../corrections.js';

export const corrections: readonly Correction[] = [];
