import { current } from './store.js';

/** Presses, or for a text box focuses, whichever control has the key in its `aria-keyshortcuts`. */
export function onKey(event: KeyboardEvent): void {
  const typing = (event.target as Element).matches('textarea, select, input:not([type=checkbox], [type=radio])');
  if (typing || event.repeat || event.altKey || current().dialog) return;
  const held = event.ctrlKey || event.metaKey ? `Control+${event.shiftKey ? 'Shift+' : ''}` : '';
  const control = document.querySelector<HTMLElement>(
    `[aria-keyshortcuts="${CSS.escape(held + event.key.toUpperCase())}"]`,
  );
  if (!control?.checkVisibility()) return;
  event.preventDefault();
  if (control.matches('[type=search]')) control.focus();
  else control.click();
}
