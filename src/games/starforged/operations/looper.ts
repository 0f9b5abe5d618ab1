import type { Fields } from '../../../core/fields.js';
import { own, type Values } from '../../../core/json.js';
import { vehiclesIn } from './assets.js';
import { type Game, operation, text } from './define.js';

/** A list of meters, each with the value that it had. */
export const readings = {
  type: 'list',
  of: { type: 'record', fields: { sheet: text, meter: text, value: { type: 'number', min: 0 } } },
} as const;

/** How the names of cards' meters end. Their clocks and tallies are not meters. */
const CARD_METERS = /-(health|ammo|cargo|fire|safety|strength)$/;

/** The party's condition meters, but for spirit. */
function conditionMeters(game: Game) {
  const metersOn = (sheet: string, first: string, fields: Fields) =>
    Object.entries(fields)
      .filter(
        ([meter, { ability }]) => meter === first || (ability && CARD_METERS.test(meter) && game.holds(ability, sheet)),
      )
      .map(([meter]) => ({ sheet, meter }));
  const meters = [
    { sheet: 'crew', meter: 'supply' },
    ...vehiclesIn(game).flatMap((sheet) => metersOn(sheet, 'integrity', game.rules.fields.ship ?? {})),
    ...(game.get('everyone') as string[]).flatMap((sheet) => metersOn(sheet, 'health', game.rules.fields.character)),
  ];
  return meters.map(({ sheet, meter }) => ({ sheet, meter, value: game.read(meter, sheet) as number }));
}

/** The perils that last only while a meter is at 0, as they are once it is not. */
function relief(game: Game, meter: string): Values {
  if (meter === 'health') return { dying: false };
  if (meter === 'integrity') return { crippled: false, failing: false };
  const out = meter.replace(/-health$/, '-out');
  return out !== meter && own(game.rules.fields.character, out) ? { [out]: false } : {};
}

export const looperOperations = {
  'restore-meters': operation({
    text: 'set the condition meters to the values that were noted',
    params: { readings },
    run(game, { readings }) {
      for (const { sheet, meter } of conditionMeters(game)) {
        const noted = readings.find((reading) => reading.sheet === sheet && reading.meter === meter);
        if (!noted) continue;
        const value = meter === 'integrity' ? Math.min(noted.value, game.ship(sheet).integrityMax) : noted.value;
        game.edit({ [meter]: value, ...(value > 0 && relief(game, meter)) }, sheet);
      }
    },
  }),
};

export const looperQueries = {
  'condition-meters': operation({ text: 'the condition meters, but for spirit', run: conditionMeters }),
};
