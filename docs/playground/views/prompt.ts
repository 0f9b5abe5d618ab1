import type { Option, Prompt, Reply, Session } from 'starmoves';
import { send } from '../actions.js';
import { type Child, h, type Props, type View } from '../dom.js';
import { nameOf } from '../words.js';
import { button, form, once } from './controls.js';
import { die, rollView } from './dice.js';
import { oddsAfter, oddsView } from './odds.js';

type PromptOf<Kind> = Extract<Prompt, { kind: Kind }>;

/** The open question. Every move of every game is played through these five kinds. */
export function promptView(session: Session, prompt: Prompt): View {
  const { state } = session;
  // Everyone is at one screen: a vote goes round the table, and one pass on a reaction speaks for all.
  const asked = prompt.kind === 'reaction' ? prompt.waitingOn : prompt.waitingOn.slice(0, 1);
  const later = prompt.waitingOn.slice(asked.length).map((id) => nameOf(state, id));
  const reply = (given: Reply) => send({ ...given, prompt: prompt.id, ...(later.length > 0 && { by: asked[0] }) });
  return h(
    'section.card.prompt',
    { key: `${prompt.id} ${prompt.waitingOn}`, 'data-kind': prompt.kind, role: 'group', 'aria-labelledby': 'question' },
    h(
      'header',
      {},
      h(
        'p.caption',
        {},
        asked.map((id) => nameOf(state, id)).join(', '),
        later.length > 0 && `, then ${later.join(', ')}`,
      ),
      button(
        'Cancel move',
        once(() => send({ cancel: true, prompt: prompt.id })),
        { class: 'quiet' },
      ),
    ),
    h('h2', { id: 'question' }, prompt.text),
    prompt.roll && rollView(prompt.roll),
    oddsView(session, prompt),
    controls(session, prompt, reply),
  );
}

function controls(session: Session, prompt: Prompt, reply: (given: Reply) => void): Child {
  const usual: Partial<{ pick: readonly string[]; number: number; text: string; prompt: string }> =
    prompt.default ?? {};
  switch (prompt.kind) {
    case 'dice':
      return diceControls(prompt, reply);
    case 'choice':
      if (prompt.max > 1) return pickSeveral(prompt, usual.pick ?? [], reply);
      return pickOne(session, prompt, prompt.min === 0 && 'None', usual.pick, reply);
    case 'reaction':
      return pickOne(session, prompt, 'Pass', usual.pick, reply);
    case 'number': {
      const { min, max } = prompt;
      const input = { type: 'number', min, max, required: true, initial: usual.number ?? min };
      return answerForm(input, (text) => reply({ number: Number(text) }), `From ${min} to ${max}`);
    }
    case 'text':
      return answerForm({ type: 'text', initial: usual.text }, (text) => reply({ text }));
  }
}

function diceControls({ id, sides, roll }: PromptOf<'dice'>, reply: (given: Reply) => void): Child {
  const faces = sides.map((max, index) =>
    h('input', {
      type: 'number',
      name: 'face',
      min: 1,
      max,
      required: true,
      placeholder: `d${max}`,
      'aria-label': `Die ${index + 1}, a d${max}`,
    }),
  );
  const props = { class: 'primary big', 'data-focus': true, 'aria-keyshortcuts': 'R' };
  return [
    !roll &&
      h(
        'div.dice',
        {},
        sides.map((size) => die(size)),
      ),
    button(
      'Roll',
      once(() => send({ roll: true, prompt: id })),
      props,
    ),
    form(
      { class: 'row typed' },
      (data) => reply({ dice: data.getAll('face').map(Number) }),
      h('span.hint', {}, 'Your own dice:'),
      faces,
      h('button', {}, 'Use'),
    ),
  ];
}

function pickOne(
  session: Session,
  prompt: PromptOf<'choice' | 'reaction'>,
  none: string | false,
  usual: readonly string[] | undefined,
  reply: (given: Reply) => void,
): View {
  const options: readonly (Option & { by?: string })[] = prompt.options;
  const focused = usual ? usual[0] : options.find(({ closed }) => !closed)?.id;
  const option = (key: string | undefined, pick: string[], body: Child, disabled = false) =>
    button(
      [keyCap(key), body],
      once(() => reply({ pick })),
      { class: 'option', disabled, 'data-focus': pick[0] === focused, 'aria-keyshortcuts': key },
    );
  return h(
    'div.options',
    {},
    options.map(({ id, label, closed, by }, index) => {
      const note = closed ?? (by && prompt.waitingOn.length > 1 && nameOf(session.state, by));
      const body = [h('span', {}, label, note && h('small', {}, note)), !closed && oddsAfter(session, prompt, id)];
      return option(keyFor(index), [id], body, closed !== undefined);
    }),
    none && option('0', [], h('span', {}, none)),
  );
}

function pickSeveral(
  { min, max, options }: PromptOf<'choice'>,
  usual: readonly string[],
  reply: (given: Reply) => void,
): View {
  const boxes = options.map(({ id, label, closed }, index) =>
    h(
      'label.option',
      {},
      keyCap(keyFor(index)),
      h('span', {}, label, closed && h('small', {}, closed)),
      h('input', {
        type: 'checkbox',
        name: 'pick',
        value: id,
        ticked: usual.includes(id),
        disabled: closed !== undefined,
        'aria-keyshortcuts': keyFor(index),
      }),
    ),
  );
  return form(
    { class: 'options' },
    (data) => reply({ pick: data.getAll('pick').map(String) }),
    h('p.hint', {}, `Pick ${min === max ? max : min ? `${min} to ${max}` : `up to ${max}`}.`),
    boxes,
    h('button.primary', { 'data-focus': true }, 'Done'),
  );
}

function answerForm(input: Props, submit: (text: string) => void, hint?: string): View {
  return form(
    { class: 'row' },
    (data) => submit(String(data.get('answer'))),
    h('input', { ...input, name: 'answer', 'aria-labelledby': 'question', 'data-focus': true }),
    h('button.primary', {}, 'Done'),
    hint && h('span.hint', {}, hint),
  );
}

function keyFor(index: number): string | undefined {
  return index < 9 ? String(index + 1) : undefined;
}

function keyCap(key: string | undefined): View {
  return h('kbd', { 'aria-hidden': true }, key);
}
