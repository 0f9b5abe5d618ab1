import type { Card } from './card.js';

export const modules: readonly Card[] = [];
