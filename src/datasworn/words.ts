const MAX_ID = 56;

export function kebab(text: string): string {
  return (text.toLowerCase().match(/[a-z0-9]+/g) ?? ['item']).join('-').slice(0, MAX_ID);
}

/** Returns a function that gives out ids: the first of those asked for that is free, or else the last with a number. */
export function idGiver(): (...wanted: string[]) => string {
  const taken = new Set(['constructor', 'prototype']);
  return (...wanted) => {
    const stems = wanted.map(kebab);
    let id = stems.find((stem) => !taken.has(stem));
    for (let count = taken.size; id === undefined || taken.has(id); count++) id = `${stems.at(-1)}-${count}`;
    taken.add(id);
    return id;
  };
}

/** Datasworn's Markdown as plain text. Braces go too, since a move would fill them in. */
export function plain(markdown: string): string {
  return markdown
    .replace(/\{\{table[^{}]*\}\}/g, '(Roll on its table.)')
    .replace(/\[([^[\]]*)\]\([^()[\s]*\)/g, '$1')
    .replace(/__|\*\*/g, '')
    .replace(/^ {0,8}\* /gm, '- ')
    .replace(/\*([^*\n]+)\*/g, '$1')
    .replaceAll('{', '(')
    .replaceAll('}', ')')
    .trim();
}
