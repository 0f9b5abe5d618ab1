import type { Card } from './card.js';

export const companions: readonly Card[] = [];
