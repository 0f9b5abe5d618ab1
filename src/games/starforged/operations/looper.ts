import { own, type Values } from '../../../core/json.js';
import { assetsOn, vehiclesIn } from './assets.js';
import { type Game, operation, text } from './define.js';

/** A list of meters, each with the value that it had. */
export const readings = {
  type: 'list',
  of: { type: 'record', fields: { sheet: text, meter: text, value: { type: 'number', min: 0 } } },
} as const;

/** The party's condition meters, but for spirit. */
function conditionMeters(game: Game) {
  const meters = [
    { sheet: 'crew', meter: 'supply' },
    ...vehiclesIn(game).map((sheet) => ({ sheet, meter: 'integrity' })),
    ...(game.get('everyone') as string[]).flatMap((sheet) =>
      ['health', ...assetsOn(game, sheet, 'companion').map(({ id }) => `${id}-health`)]
        .filter((meter) => own(game.rules.fields.character, meter))
        .map((meter) => ({ sheet, meter })),
    ),
  ];
  return meters.map(({ sheet, meter }) => ({ sheet, meter, value: game.read(meter, sheet) as number }));
}

/** The perils that last only while a meter is at 0, as they are once it is not. */
function relief(game: Game, meter: string): Values {
  if (meter === 'health') return { dying: false };
  if (meter === 'integrity') return { crippled: false, failing: false };
  const out = meter.replace(/-health$/, '-out');
  return own(game.rules.fields.character, out) ? { [out]: false } : {};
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
