import { h, type View } from '../dom.js';

/** Past this many steps, a track is drawn as a bar. */
const MOST_PIPS = 30;

export interface Track {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** Left out for a track that cannot be changed. */
  readonly set?: (value: number) => void;
}

export function fitsPips(min: number, max: number): boolean {
  return max - min <= MOST_PIPS;
}

/** A row of pips. Click one to fill up to it, or the last full one to clear it. Arrow keys work as on any slider. */
export function trackView({ label, value, min, max, set }: Track): View {
  const steps = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  // A track that runs below zero fills outwards from zero, and has its numbers written in.
  const numbered = min !== 0;
  const onkeydown = (event: KeyboardEvent) => {
    const [less, more] = [value - 1, value + 1];
    const to = { ArrowLeft: less, ArrowDown: less, ArrowRight: more, ArrowUp: more, Home: min, End: max }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    if (to !== value && to >= min && to <= max) set?.(to);
  };
  return h(
    'div.track',
    {
      role: set ? 'slider' : 'meter',
      tabindex: set && 0,
      'aria-label': label,
      'aria-valuemin': min,
      'aria-valuemax': max,
      'aria-valuenow': value,
      class: numbered && 'numbered',
      onkeydown,
    },
    steps.slice(numbered ? 0 : 1).map((step) => {
      const full = step >= Math.min(0, value) && step <= Math.max(0, value);
      const onclick = () => (step !== value ? set?.(step) : !numbered && set?.(step - 1));
      const marks = [full && 'full', step < 0 && 'below', step === value && 'current'].filter(Boolean);
      return h('span.pip', { class: marks.join(' '), onclick }, numbered && String(step).replace('-', '−'));
    }),
  );
}
