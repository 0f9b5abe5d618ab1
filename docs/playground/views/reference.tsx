import type { Inline, Item, Part, Section } from 'starmoves/reference';
import { Fold } from './controls.js';

const TAGS = { strong: 'b', emphasis: 'i', code: 'code', small: 'small', link: 'span' } as const;

/** A part of a document from `referenceOf`. With `folded`, each section under it starts shut. */
export function Reference({ section: { parts = [], sections = [] }, folded }: { section: Section; folded: boolean }) {
  return (
    <>
      {parts.map(drawPart)}
      {sections.map((section, index) => (
        <Fold key={`${index} ${section.title}`} open={!folded} summary={section.title}>
          <Reference section={section} folded={folded} />
        </Fold>
      ))}
    </>
  );
}

function drawPart(part: Part) {
  if (part.kind === 'paragraph') return <p>{drawText(part.text)}</p>;
  if (part.kind === 'list') return drawList(part.items);
  return (
    <table>
      <thead>
        <tr>{part.head.map((title, index) => (title ? <th key={index}>{title}</th> : <td key={index} />))}</tr>
      </thead>
      <tbody>
        {part.rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column}>{drawText(cell)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function drawList(items: readonly Item[]) {
  return (
    <ul>
      {items.map(({ text, items = [] }, index) => (
        <li key={index}>
          {drawText(text)}
          {items.length > 0 && drawList(items)}
        </li>
      ))}
    </ul>
  );
}

function drawText(text: Inline) {
  return text.map((span, index) => {
    if (typeof span === 'string') return span;
    const Tag = TAGS[span.style];
    return <Tag key={index}>{span.text}</Tag>;
  });
}
