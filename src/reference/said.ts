import { type Item, plainText, type Span, styled, type Text } from './document.js';
import { sentence, uncapital } from './values.js';

/** An entry of a move's description, with what is needed to join it to others. */
export interface Said extends Item {
  /** No more sentences can follow on its line, since they would seem to fall under its condition. */
  readonly closed?: boolean;
  /** It begins with an author's own words, whose capital must stay. */
  readonly quoted?: boolean;
}

const MAX_LINE = 120;

export function say(words: string, quoted = false): Said[] {
  return [{ text: [sentence(words)], quoted }];
}

/** Sentences that simply follow one another share an entry. */
export function runTogether(all: readonly Said[]): Said[] {
  const items: Said[] = [];
  for (const item of all) {
    const last = items.at(-1);
    const isFull = plainText(last?.text ?? []).length > MAX_LINE;
    if (!last || isFull || last.items?.length || last.closed || item.closed) items.push(item);
    else items[items.length - 1] = { ...last, text: [...last.text, ' ', ...item.text], items: item.items };
  }
  return items;
}

/** Puts entries after a lead-in: on its line if there is one of them, and otherwise under it. */
export function led(lead: Text, items: readonly Said[]): Said {
  const [only, another] = items;
  if (!only || another) return { text: lead, items, closed: true };
  return { text: [...lead, ' ', ...only.text], items: only.items, closed: true };
}

/** As `led`, but one sentence runs on from the lead-in: `If you are wounded, lose 1 momentum.` */
export function ledOn(lead: string, items: readonly Said[]): Said {
  const [only, another] = items;
  const [first, ...rest] = only?.text ?? [];
  const isOneSentence = only && !another && !only.quoted && !/[.?!] /.test(plainText(only.text));
  if (!isOneSentence || typeof first !== 'string') return led([`${lead}:`], items);
  return { text: [`${lead}, ${uncapital(first)}`, ...rest], items: only.items, closed: true };
}

/** An option with its effects, unless its label has already told them all. */
export function optionSaid(label: string, limit: string, effects: readonly Said[]): Said {
  const [only, another] = effects;
  if (another || only?.items?.length || (only && !echoes(label, plainText(only.text)))) {
    return led([styled('emphasis', label), `${limit} →`], effects);
  }
  const link = only?.text.find((span) => typeof span !== 'string' && span.style === 'link') as
    | Exclude<Span, string>
    | undefined;
  const at = link ? label.lastIndexOf(link.text) : -1;
  return {
    text: link && at >= 0 ? [label.slice(0, at), link, label.slice(at + link.text.length), limit] : [label, limit],
  };
}

function echoes(label: string, effects: string): boolean {
  const tidy = (text: string) =>
    text
      .toLowerCase()
      .replace(/\blose (?=\d)/g, '−')
      .replace(/\b(take|gain) \+?(?=\d)/g, '+')
      .replace(/\ban? /g, '1 ');
  const gist = (told: string) => tidy(told).replace(/^make the move |\.$/g, '');
  return effects.split(/(?<=\.) /).every((told) => tidy(label).includes(gist(told)));
}
