import { fightOperations, fightQueries } from './fight.js';
import { positionOperations, positionQueries } from './position.js';
import { trackOperations, trackQueries } from './tracks.js';
import { vowOperations, vowQueries } from './vows.js';
import { weaponQueries } from './weapons.js';

export const operations = { ...trackOperations, ...fightOperations, ...positionOperations, ...vowOperations };

export const queries = { ...trackQueries, ...fightQueries, ...positionQueries, ...weaponQueries, ...vowQueries };
