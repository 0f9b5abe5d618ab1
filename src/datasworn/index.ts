/**
 * Imports Datasworn, the Ironsworn community's data format, as a pack for Starforged or Starforge. None of the data is bundled.
 *
 * @module starmoves/datasworn
 */
export { type DataswornOptions, fromDatasworn } from './from-datasworn.js';
export { isDatasworn } from './package.js';
