import type { Card } from './card.js';
import { companions } from './companions.js';
import { deeds } from './deeds.js';
import { modules } from './modules.js';
import { pathsAToG } from './paths-a-g.js';
import { pathsHToZ } from './paths-h-z.js';
import { vehicles } from './vehicles.js';

export const cards: readonly Card[] = [...pathsAToG, ...pathsHToZ, ...companions, ...deeds, ...vehicles, ...modules];
