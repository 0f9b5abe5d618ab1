/**
 * Imports Datasworn, the Ironsworn community's data format, as a pack for Starforge. None of the data is bundled.
 *
 * @module starmoves/datasworn
 */
export { fromDatasworn } from './from-datasworn.js';
