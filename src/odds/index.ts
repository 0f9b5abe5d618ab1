/**
 * Exact odds for any move or chain of moves, worked out by playing the same move data, and a seeded simulation for
 * what is too long to enumerate.
 *
 * @module starmoves/odds
 */
export { type ChainOdds, type ChainOptions, chainOdds } from './chain-odds.js';
export { moveOdds, rollOdds } from './move-odds.js';
export type { OddsOptions, Policy } from './policy.js';
export type { Answer, Answers, QuestionOptions } from './question.js';
export { type Estimate, type Plan, type Simulation, type SimulationOptions, simulate } from './simulate.js';
export type { Chance } from './spread.js';
