/** How much a file may hold. Each is far above what a real pack needs. */
export const LIMITS = {
  /** Bytes in a pack or a setup file. A whole Datasworn ruleset fits several times over. */
  fileBytes: 20_000_000,
  /** Bytes in a save, whose log grows with play. */
  saveBytes: 200_000_000,
  /** Characters of YAML, which is slower to read than JSON. */
  yamlLength: 1_000_000,
  /** Values in a JSON file. */
  jsonValues: 500_000,
  /** Lists and records inside one another. */
  depth: 100,
  /** Values that the aliases of one YAML file may repeat, all told. */
  aliasedValues: 100_000,
} as const;
