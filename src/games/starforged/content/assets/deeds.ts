import type { Card } from './card.js';

export const deeds: readonly Card[] = [];
