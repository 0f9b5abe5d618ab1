import { lookUp } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { Shape } from '../core/fields.js';
import { isRecord, listOf, own, type Value } from '../core/json.js';
import type { AnyRules, Catalog } from '../engine/rules.js';
import type { Move } from '../format/move.js';
import { abilityCard, hasOpenMiss, isOnlyLesson, moveCard, tableCard } from './cards.js';
import { byGroup, hasContent, type Part, paragraph, type Section } from './document.js';
import { type Entry, entryParts } from './listings.js';
import { namedIn, type Reader } from './reader.js';

/** The catalogues whose entries are what a character is. */
const PLAYBOOK_CATALOGS = ['playbooks', 'archetypes'];

/** A track with more boxes than this is a space to write in. */
const MAX_BOXES = 12;

/** A table with more rows than this would not fit the moves sheet. Beside more moves, no table or learned move would. */
const [MAX_ROWS, MAX_MOVES] = [20, 40];

export function playbooksOf(rules: AnyRules): Catalog | undefined {
  return PLAYBOOK_CATALOGS.flatMap((name) => own(rules.catalogs, name) ?? [])[0];
}

/** What a player needs at the table: the printed moves, the rules for everyone, and the short tables that the moves roll on. */
export function movesSheet(
  reader: Reader,
  isCovered: (list: 'moves' | 'abilities', id: string) => boolean,
): Omit<Section, 'title'> {
  const { rules, write } = reader;
  const catalog = playbooksOf(rules);
  const elsewhere = Object.values(catalog?.entries ?? {}).flatMap(
    (entry) => contentOf(rules, catalog as Catalog, entry).moves,
  );
  const printed = Object.values(rules.moves).filter((move) => !move.bookkeeping && isCovered('moves', move.id));
  const isFull = printed.filter(({ learned }) => !learned).length > MAX_MOVES;
  const moves = printed.filter((move) => !(move.learned && (isFull || elsewhere.includes(move))));
  const everyone = Object.values(rules.abilities).filter(({ id, everyone }) => everyone && isCovered('abilities', id));
  const rolledOn = namedIn(moves).flatMap(({ kind, id }) => (kind === 'table' && own(rules.tables, id)) || []);
  const tables = [...new Set(rolledOn)].filter(({ rows }) => rows.length <= MAX_ROWS && moves.length <= MAX_MOVES);
  const sections = [
    ...byGroup(moves, ({ group }) => group).map(([group, members]) => ({
      title: write(group),
      sections: members.map((move) => moveCard(reader, move)),
    })),
    { title: write('For everyone'), sections: everyone.map((ability) => abilityCard(reader, ability)) },
    { title: write('Tables'), sections: tables.map((table) => tableCard(reader, table)) },
  ].filter(hasContent);
  return { parts: missNote(reader, moves), sections };
}

function missNote({ rules, write }: Reader, moves: readonly Move[]): Part[] {
  const note = paragraph(write('On a miss with no printed result, the GM says what happens.'));
  return moves.some((move) => hasOpenMiss(rules, move)) ? [note] : [];
}

/** One playbook or archetype: spaces for its stats and tracks, what it starts with and can learn, and the text of each. */
export function playbookSheet(reader: Reader, id: string): Section {
  const { rules, write } = reader;
  const catalog = playbooksOf(rules);
  if (!catalog || !Object.keys(catalog.entries).length)
    refuse('unknown-id', 'These rules have no playbook or archetype. Add a pack that has one.', ['playbook']);
  const entry = lookUp(catalog.entries, id, 'playbook', ['playbook']);
  const { moves, abilities } = contentOf(rules, catalog, entry);
  const others = abilities.filter((ability) => !isOnlyLesson(rules, ability));
  const held = [...moves, ...abilities].map((one) => one.id);
  return {
    title: write(entry.name),
    parts: [...blanks(reader, held), ...entryParts(reader, catalog, entry), ...missNote(reader, moves)],
    sections: [
      { title: write('Moves'), sections: moves.map((move) => moveCard(reader, move)) },
      { title: write('Abilities'), sections: others.map((ability) => abilityCard(reader, ability)) },
    ].filter(hasContent),
  };
}

/** Spaces for a name and for each number and mark on a character's sheet, less those of other playbooks' abilities. */
function blanks({ rules, write }: Reader, abilities: readonly string[]): Part[] {
  const fields = Object.entries(rules.fields.character).filter(
    ([key, { type, ability, internal, readOnly }]) =>
      key === 'name' ||
      (key !== 'away' &&
        ['number', 'flag'].includes(type) &&
        !internal &&
        !readOnly &&
        (!ability || abilities.includes(ability))),
  );
  const rows = fields.map(([key, field]) => {
    const boxes =
      field.type === 'flag'
        ? 1
        : (!rules.stats.includes(key) && field.type === 'number' && !field.min && field.max) || 0;
    return [[write(field.label)], [boxes <= MAX_BOXES ? '☐'.repeat(boxes) : '']];
  });
  return [{ kind: 'table', head: [write('Character'), ''], rows }];
}

/** The moves and abilities that a playbook names, itself or through its gear. */
function contentOf(rules: AnyRules, { fields }: Catalog, entry: Entry) {
  const ids = [...new Set(idsIn(rules, { type: 'record', fields }, entry, true))];
  const abilities = ids.flatMap((id) => own(rules.abilities, id) ?? []);
  const granted = new Set([...ids, ...abilities.flatMap(({ grants = [] }) => grants)]);
  return { abilities, moves: [...granted].flatMap((id) => own(rules.moves, id) ?? []) };
}

function idsIn(rules: AnyRules, shape: Shape, value: Value | undefined, throughGear: boolean): string[] {
  if (shape.type === 'list')
    return shape.steps ? [] : listOf(value).flatMap((entry) => idsIn(rules, shape.of, entry as Value, throughGear));
  if (shape.type === 'record' && isRecord(value))
    return Object.entries(shape.fields ?? {}).flatMap(([key, member]) => idsIn(rules, member, value[key], throughGear));
  if (shape.type !== 'text' || !shape.from || typeof value !== 'string') return [];
  if (['moves', 'abilities', 'moves and abilities'].includes(shape.from)) return [value];
  const catalog = throughGear ? own(rules.catalogs, shape.from) : undefined;
  return catalog ? idsIn(rules, { type: 'record', fields: catalog.fields }, own(catalog.entries, value), false) : [];
}
