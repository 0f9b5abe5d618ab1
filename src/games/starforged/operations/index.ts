import { assetOperations, assetQueries } from './assets.js';
import { meterOperations, meterQueries } from './meters.js';
import { recoveryOperations, recoveryQueries } from './recovery.js';
import { storyOperations, storyQueries } from './story.js';
import { trackOperations, trackQueries } from './tracks.js';
import { vehicleOperations, vehicleQueries } from './vehicles.js';

export const operations = {
  ...meterOperations,
  ...trackOperations,
  ...storyOperations,
  ...assetOperations,
  ...recoveryOperations,
  ...vehicleOperations,
};

export const queries = {
  ...meterQueries,
  ...trackQueries,
  ...storyQueries,
  ...assetQueries,
  ...recoveryQueries,
  ...vehicleQueries,
};
