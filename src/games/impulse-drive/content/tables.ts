import type { Table } from '../../../format/move.js';

/** Technobabble, in the order it is spoken. */
export const WORDS = {
  verb: ['realign', 'bypass', 'dampen', 'overclock', 'unspool', 'rephase', 'purge', 'cross-feed'],
  state: ['leaking', 'saturated', 'drifting', 'brittle', 'runaway', 'inverted', 'cold', 'resonant'],
  science: ['graviton', 'tachyon', 'baryonic', 'phase', 'null', 'isotope', 'muon', 'subharmonic'],
  shape: ['lattice', 'feedback', 'injector', 'coil', 'flow', 'shear', 'bias', 'torsion'],
  thing: ['manifold', 'relay', 'baffle', 'array', 'governor', 'gasket', 'bus', 'well'],
};

export const tables: Table[] = Object.entries(WORDS).map(([kind, words]) => ({
  id: `technobabble-${kind}`,
  name: `Technobabble (${kind})`,
  dice: 'd8',
  by: 'chain',
  rows: words.map((text, index) => ({ min: index + 1, max: index + 1, text })),
}));
