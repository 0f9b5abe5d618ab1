import { own } from '../core/json.js';
import type { AnyRules, Credit, Field } from '../index.js';
import { abilitySection } from './abilities.js';
import { anchor, list, paragraph, type Section } from './document.js';
import { catalogSection, fieldsTable, tableSection, vocabulary } from './listings.js';
import { creditWords, moveSection } from './moves.js';
import { hasAdvantage, rollIn } from './odds.js';
import { byGroup, capital, sentence } from './values.js';

/** Which part of the rules a reference covers, and what it says of itself. */
export interface Focus {
  /** Rules that the reader already knows. Only what differs from them is covered, as for a pack. */
  readonly since?: AnyRules;
  readonly title?: string;
  readonly credits?: readonly Credit[];
  /** Leaves out the operations and queries, which only authors need. */
  readonly forPlayers?: boolean;
}

/** The whole reference, as a document that any format can render. */
export function referenceOf(
  rules: AnyRules,
  { since, title = rules.name, credits = [], forPlayers }: Focus = {},
): Section {
  const fresh = <T>(pick: (from: AnyRules) => Readonly<Record<string, T>> | undefined) =>
    Object.entries(pick(rules) ?? {}).filter(
      ([id, entry]) => !since || canonical(entry) !== canonical(own(pick(since), id)),
    );
  const values = <T>(pick: (from: AnyRules) => Readonly<Record<string, T>> | undefined) =>
    fresh(pick).map(([, entry]) => entry);
  const moves = values((from) => from.moves);
  const abilities = values((from) => from.abilities).map((ability) => ({
    ...ability,
    group: ability.group ?? (ability.everyone ? 'For everyone' : undefined),
  }));
  const catalogs = Object.entries(rules.catalogs).flatMap(([id, catalog]) => {
    const entries = values((from) => own(from.catalogs, id)?.entries);
    return entries.length ? [catalogSection(rules, id, catalog, entries)] : [];
  });
  const sheets = (['character', 'ship', 'foe', 'crew'] as const).map((kind) => ({
    title: capital(kind),
    id: anchor('sheet', kind),
    parts: fieldsTable(
      rules,
      fresh<Field>((from) => from.fields[kind]),
      'At the start',
    ),
  }));
  const sources = [rules.credit, ...credits].map(creditWords).filter(Boolean);
  const sections: Section[] = [
    {
      title: 'Moves',
      parts: moves.some(rollIn) ? [paragraph(oddsKey(rules))] : [],
      sections: underHeadings(moves, (move) => moveSection(rules, move)),
    },
    {
      title: 'Abilities',
      sections: underHeadings(abilities, (ability) => abilitySection(rules, ability)).filter(hasContent),
    },
    { title: 'Tables', sections: values((from) => from.tables).map((table) => tableSection(rules, table)) },
    { title: 'Catalogues', sections: catalogs },
    { title: 'Sheets', sections: sheets.filter(hasContent) },
    {
      title: 'Settings',
      parts: fieldsTable(
        rules,
        fresh((from) => from.settings),
        'Value',
      ),
    },
    { title: 'For pack authors', sections: forPlayers || since ? [] : forAuthors(rules) },
    { title: 'Credits', parts: list(sources.map((words) => ({ text: [words] }))) },
  ];
  const packs = rules.packs
    .filter(({ id }) => id !== rules.id)
    .map(({ id, version }) => (version ? `${id} ${version}` : id));
  const about = since
    ? `what this pack adds to ${since.name}, or changes in it`
    : `a rules reference${packs.length ? `, with the pack${packs.length > 1 ? 's' : ''} ${packs.join(', ')}` : ''}`;
  return {
    title,
    parts: [paragraph(`${sentence(about)} It is made from the data that starmoves plays by.`)],
    sections: sections
      .filter(hasContent)
      .map((section) => ({ ...section, id: anchor('part', section.title.toLowerCase().replaceAll(' ', '-')) })),
  };
}

/** A field's `options` grow with every pack that adds what it draws `from`, which is no change to the field. */
function canonical(entry: unknown): string | undefined {
  return JSON.stringify(entry, (_, value) =>
    value?.type === 'text' && value.from ? { ...value, options: [] } : value,
  );
}

function hasContent({ parts, sections }: Section): boolean {
  return Boolean(parts?.length || sections?.length);
}

function underHeadings<T extends { group?: string }>(
  entries: readonly T[],
  sectionOf: (entry: T) => Section,
): Section[] {
  const groups = byGroup(entries, ({ group }) => group);
  if (groups.length === 1 && !entries[0]?.group) return entries.map(sectionOf);
  return groups.map(([title, members]) => ({ title, sections: members.map(sectionOf) }));
}

function oddsKey(rules: AnyRules): string {
  const edges = hasAdvantage(rules) ? ' ▲ gives the chance with Advantage, and ▼ with Disadvantage.' : '';
  return `To read a move's odds, add up your stat and any bonuses, and find that column. The odds are those of the dice as they fall, before anyone reacts.${edges}`;
}

function forAuthors(rules: AnyRules): Section[] {
  const operations =
    "A step names an operation and gives its first argument. The step's “with” holds any others, and its “on” says to whom.";
  const queries =
    'A query gives a value or a condition. Call it as you would an operation, or write $ before its name if it needs no argument.';
  return [
    vocabulary(rules, 'Operations', operations, Object.entries(rules.operations)),
    vocabulary(rules, 'Queries', queries, Object.entries(rules.queries)),
  ];
}
