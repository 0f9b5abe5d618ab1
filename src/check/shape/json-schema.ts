import { toJsonSchema } from '@valibot/to-json-schema';
import type { AnyRules } from '../../engine/rules.js';
import { packSchemas } from './pack.js';

/**
 * The JSON Schema of a pack for these rules, for completion in editors. It is made from the schema that `parsePack`
 * uses. This runs in the build alone: no entry point imports it.
 */
export function packJsonSchema(rules: AnyRules): object {
  const { pack, parts } = packSchemas(rules);
  const schema = toJsonSchema(pack, {
    definitions: parts,
    // JSON Schema has no word for the checks that only serve to phrase a message.
    errorMode: 'ignore',
    overrideSchema: ({ valibotSchema, jsonSchema }) =>
      valibotSchema.type === 'loose_object' ? { ...jsonSchema, additionalProperties: false } : undefined,
  });
  return { title: `A starmoves pack for ${rules.name}`, ...schema };
}
