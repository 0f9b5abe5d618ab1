import type { Issue } from 'starmoves';
import { type Child, h, type On, type Props, type View } from '../dom.js';
import { placeOf } from '../words.js';

export function button(label: Child, onclick: (event: MouseEvent) => unknown, props: Props = {}): View {
  return h('button', { type: 'button', onclick, ...props }, label);
}

/** A form that hands over what was entered, and stays on the page. */
export function form(
  props: Props,
  submit: (data: FormData, form: HTMLFormElement) => void,
  ...children: Child[]
): View {
  const onsubmit = (event: On<HTMLFormElement>) => {
    event.preventDefault();
    submit(new FormData(event.currentTarget), event.currentTarget);
  };
  return h('form', { autocomplete: 'off', onsubmit, ...props }, children);
}

export function select(
  label: string,
  options: readonly (readonly [value: string, name: string])[],
  value: string,
  pick: (value: string) => void,
): View {
  return h(
    'select',
    { 'aria-label': label, value, onchange: (event: On<HTMLSelectElement>) => pick(event.currentTarget.value) },
    options.map(([id, name]) => h('option', { value: id }, name)),
  );
}

export function labelled(label: string, control: View): View {
  return h('label.labelled', {}, h('span', {}, label), control);
}

export function issueList(issues: readonly Issue[]): View {
  return h(
    'ul.issues',
    {},
    issues.map((issue) => h('li', {}, issue.path.length > 0 && [h('code', {}, placeOf(issue)), ' '], issue.message)),
  );
}

/** Ignores the second half of a double click, which would land on whatever the first half brought up. */
export function once(act: () => void): (event: MouseEvent) => void {
  return (event) => event.detail < 2 && act();
}
