const PREFIX = 'starmoves:';

/** What the browser would not keep. It lasts until the page closes, so switching games still loses nothing. */
const unkept = new Map<string, string>();

export function recall(name: string): string | undefined {
  if (unkept.has(name)) return unkept.get(name);
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps text in the browser. Returns the reason if it cannot, as when storage is full or switched off. */
export function keep(name: string, text: string): string | undefined {
  try {
    localStorage.setItem(PREFIX + name, text);
    unkept.delete(name);
    return undefined;
  } catch (error) {
    unkept.set(name, text);
    return (error as Error).message;
  }
}

/** Calls back with the name whenever another tab keeps something. */
export function onKeptElsewhere(changed: (name: string) => void): void {
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && changed(key.slice(PREFIX.length)));
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function pickFile(picked: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
  input.onchange = () => input.files?.[0] && picked(input.files[0]);
  input.click();
}
