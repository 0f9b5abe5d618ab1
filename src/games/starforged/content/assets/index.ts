import type { Card } from './card.js';
import { companions } from './companions.js';
import { deeds } from './deeds.js';
import { modulesEToM } from './modules-e-m.js';
import { modulesOToW } from './modules-o-w.js';
import { pathsAToB } from './paths-a-b.js';
import { pathsCToE } from './paths-c-e.js';
import { pathsFToI } from './paths-f-i.js';
import { pathsKToM } from './paths-k-m.js';
import { pathsNToO } from './paths-n-o.js';
import { pathsS } from './paths-s.js';
import { pathsTToW } from './paths-t-w.js';
import { vehicles } from './vehicles.js';

export const cards: readonly Card[] = [
  ...pathsAToB,
  ...pathsCToE,
  ...pathsFToI,
  ...pathsKToM,
  ...pathsNToO,
  ...pathsS,
  ...pathsTToW,
  ...companions,
  ...deeds,
  ...vehicles,
  ...modulesEToM,
  ...modulesOToW,
];
