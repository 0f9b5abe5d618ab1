/** A rule that the release got wrong, and what the recordings that it touches give now. */
export type Correction = {
  /** Words from its entry in CHANGELOG.md. */
  readonly changelog: string;
  /** By the name of a recording: the members that stand in for the recorded ones, most often `turns`. */
  readonly now: Readonly<Record<string, object>>;
};

/** Oldest first. README.md has an example. */
export const CORRECTIONS: readonly Correction[] = [];
