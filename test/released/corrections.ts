import { corrections as fallenCities } from './corrections/fallen-cities.js';
import { corrections as impulseDrive } from './corrections/impulse-drive.js';
import { corrections as starforge } from './corrections/starforge.js';
import { corrections as starscape } from './corrections/starscape.js';

/** A rule that the release got wrong, and what the recordings that it touches give now. */
export type Correction = {
  /** Words from its entry in CHANGELOG.md. */
  readonly changelog: string;
  /** By the name of a recording: the members that stand in for the recorded ones, most often `turns`. */
  readonly now: Readonly<Record<string, object>>;
};

/** Oldest first. README.md has an example. */
export const CORRECTIONS: readonly Correction[] = [...impulseDrive, ...starforge, ...starscape, ...fallenCities];
