import { base2d6 } from 'starmoves/homebrew';
import { expect, test } from 'vitest';
import { brief, issuesIn, yamlPack } from './support.js';

const FIELDS = `fields: { crew: { clocks: { type: list, label: Clocks, of: { type: record, fields: { name: { type: text, required: true }, filled: { type: number } } } } } }`;
const step = (text) => `{ ${FIELDS}, moves: [{ id: act, name: Act, trigger: When you act, do: ${text} }] }`;
const ability = (keys) => `abilities: [{ id: knack, name: Knack, ${keys} }]`;
const roll = (keys) => `rolls: [{ id: pool, name: Pool, ${keys} }]`;

test.each([
  [step('{ gain: { $stat: 1 } }'), 'unbound-variable moves.0.do.gain.$stat'],
  [step('{ gain: { clocks.flood.filed: 1 } }'), 'unknown-field moves.0.do.gain.clocks.flood.filed'],
  [step('{ gain: { slick.more: 1 } }'), 'wrong-type moves.0.do.gain.slick.more'],
  [step('{ add-to: { slick: 1 } }'), 'wrong-type moves.0.do.add-to.slick'],
  [step('{ add-to: { clocks: { filled: 1 } } }'), 'missing-key moves.0.do.add-to.clocks.name'],
  [step('{ add-to: { clocks: { name: A, size: 4 } } }'), 'unknown-key moves.0.do.add-to.clocks.size'],
  [step('{ dice: $actor.slick, as: x }'), 'wrong-type moves.0.do.dice'],
  [step('{ dice: "{actor.slick} dice", as: x }'), 'bad-notation moves.0.do.dice'],
  [step('{ hold: { less: [1] } }'), 'wrong-length moves.0.do.hold.less'],
  [step('{ roll: { either: [$actor.hold, slick, grot] } }'), 'unknown-stat moves.0.do.roll.either.2'],
  [step('{ roll: slick, using: pool }'), 'unknown-roll moves.0.do.using'],
  [step('{ roll: slick, bands: [{ do: A }] }'), 'missing-key moves.0.do.bands.0.min'],
  [ability('if: $amount'), 'unbound-variable abilities.0.if'],
  [ability('offers: [{ stat: grot }]'), 'unknown-stat abilities.0.offers.0.stat'],
  [ability('offers: [{ do: { reroll-any: true } }]'), 'wrong-moment abilities.0.offers.0.do.reroll-any'],
  [ability('offers: [{ id: a }], reactions: [{ id: a, label: A, do: A }]'), 'duplicate-id abilities.0.reactions.0.id'],
  [ability('amends: [{ add: 1 }]'), 'missing-key abilities.0.amends.0'],
  [ability('amends: [{ operation: hodl, add: 1 }]'), 'unknown-operation abilities.0.amends.0.operation'],
  [ability('amends: [{ operation: lose, add: 1 }]'), 'missing-key abilities.0.amends.0.argument'],
  [ability('amends: [{ operation: hold, argument: size, add: 1 }]'), 'unknown-argument abilities.0.amends.0.argument'],
  [ability('amends: [{ operation: grant, add: 1 }]'), 'wrong-type abilities.0.amends.0.add'],
  [ability('amends: [{ operation: hold, add: lots }]'), 'bad-notation abilities.0.amends.0.add'],
  [ability('amends: [{ moves: [end-scene], add: 1 }]'), 'unknown-argument abilities.0.amends.0'],
  [roll('dice: "{stat}d6", strong-hit: 6'), 'bad-notation rolls.0.dice'],
  [roll('dice: 2d10, weak-hit: 15, strong-hit: 10'), 'impossible-range rolls.0.weak-hit'],
  ['playbooks: [{ id: a, name: A, do: { set: { grot: 1 } } }]', 'unknown-field playbooks.0.do.set.grot'],
])('%s gives %s', (text, issue) => {
  expect(brief(issuesIn(yamlPack(text), base2d6))).toEqual([issue]);
});
