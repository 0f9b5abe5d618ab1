import type { Card } from './card.js';

export const pathsHToZ: readonly Card[] = [];
