// biome-ignore-all lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: the slider around each part takes the keys.
import type { ComponentChildren } from 'preact';

const TICKS_IN_A_BOX = 4;
const BOXES = 10;
/** The strokes that fill a box, a tick at a time. */
const STROKES = ['M5 5 19 19', 'M19 5 5 19', 'M12 3v18', 'M3 12h18'];

export interface TrackProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** Left out for a track that cannot be changed. */
  set?: (value: number) => void;
}

/** A row of pips. Click one to fill up to it, or the last full one to clear it. */
export function Pips(track: TrackProps) {
  const { value, min, max, set } = track;
  // A track that runs below zero fills outwards from zero, and has its numbers written in.
  const isNumbered = min !== 0;
  return (
    <Slider {...track} kind="pip-row">
      {range(isNumbered ? min : 1, max).map((step) => {
        const isFull = step >= Math.min(0, value) && step <= Math.max(0, value);
        return (
          <span
            key={step}
            class={`pip ${isFull ? 'full' : ''} ${step < 0 ? 'below' : ''}`}
            onClick={() => (step !== value ? set?.(step) : !isNumbered && set?.(step - 1))}
          >
            {isNumbered && String(step).replace('-', '−')}
          </span>
        );
      })}
    </Slider>
  );
}

/** Ten boxes of four ticks. A click adds a tick to a box, or clears a full one. A track with no end starts again once full. */
export function Progress(track: TrackProps) {
  const { value, max, set } = track;
  const length = BOXES * TICKS_IN_A_BOX;
  const start = max > length ? value - (value % length) : 0;
  return (
    <Slider {...track} kind="boxes" reading={boxesAndTicks(value)}>
      {range(0, BOXES - 1).map((box) => {
        const before = start + box * TICKS_IN_A_BOX;
        const ticks = Math.max(0, Math.min(TICKS_IN_A_BOX, value - before));
        const next = Math.min(max, ticks === TICKS_IN_A_BOX ? before : before + ticks + 1);
        return (
          <svg key={box} viewBox="0 0 24 24" aria-hidden="true" data-ticks={ticks} onClick={() => set?.(next)}>
            <path d={STROKES.slice(0, ticks).join('')} />
          </svg>
        );
      })}
    </Slider>
  );
}

/** A circle of segments, filled clockwise from the top. */
export function Clock(track: TrackProps) {
  const { value, max, set } = track;
  const point = (turn: number) => `${Math.sin((2 * Math.PI * turn) / max)} ${-Math.cos((2 * Math.PI * turn) / max)}`;
  return (
    <Slider {...track} kind="clock">
      <svg viewBox="-1.1 -1.1 2.2 2.2" aria-hidden="true">
        {range(1, max).map((step) => (
          <path
            key={step}
            class={step <= value ? 'full' : undefined}
            d={`M0 0L${point(step - 1)}A1 1 0 0 1 ${point(step - 0.5)}A1 1 0 0 1 ${point(step)}Z`}
            onClick={() => set?.(step === value ? step - 1 : step)}
          />
        ))}
      </svg>
    </Slider>
  );
}

export function boxesAndTicks(value: number): string {
  const [boxes, ticks] = [Math.floor(value / TICKS_IN_A_BOX), value % TICKS_IN_A_BOX];
  return `${boxes} ${boxes === 1 ? 'box' : 'boxes'}${ticks ? `, ${ticks} ${ticks === 1 ? 'tick' : 'ticks'}` : ''}`;
}

type SliderProps = TrackProps & { kind: string; reading?: string; children: ComponentChildren };

/** What makes any track work by keyboard and for a screen reader. */
function Slider({ label, value, min, max, set, kind, reading, children }: SliderProps) {
  const onKeyDown = (event: KeyboardEvent) => {
    const [less, more] = [value - 1, value + 1];
    const to = { ArrowLeft: less, ArrowDown: less, ArrowRight: more, ArrowUp: more, Home: min, End: max }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    if (to !== value && to >= min && to <= max && Number.isFinite(to)) set?.(to);
  };
  const described = {
    class: `track ${kind}`,
    'aria-label': label,
    'aria-valuemin': min,
    'aria-valuemax': Number.isFinite(max) ? max : value + BOXES * TICKS_IN_A_BOX,
    'aria-valuenow': value,
    'aria-valuetext': reading,
  };
  const working = set ? ({ role: 'slider', tabIndex: 0, onKeyDown } as const) : ({ role: 'meter' } as const);
  return (
    <div {...described} {...working}>
      {children}
    </div>
  );
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}
