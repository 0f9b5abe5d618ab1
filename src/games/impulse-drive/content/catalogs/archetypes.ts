import type { PrintedCatalog } from '../../../../core/content.js';
import type { Entries } from './shapes.js';

/** The sheet prints no archetype, so they all come from packs. */
export const ARCHETYPES: PrintedCatalog<Entries['archetypes']> = { id: 'archetypes', noun: 'archetype', entries: {} };
