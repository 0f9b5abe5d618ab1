/** Presses, or for a text box focuses, whichever control has the key in its `aria-keyshortcuts`. */
export function onKey(event: KeyboardEvent): void {
  const typing = (event.target as Element).matches('textarea, select, input:not([type=checkbox], [type=radio])');
  if (typing || event.repeat || event.altKey || document.querySelector('dialog[open]')) return;
  const held = event.ctrlKey || event.metaKey ? `Control+${event.shiftKey ? 'Shift+' : ''}` : '';
  const controls = document.querySelectorAll<HTMLElement>(
    `[aria-keyshortcuts="${CSS.escape(held + event.key.toUpperCase())}"]`,
  );
  const control = [...controls].find((each) => each.checkVisibility());
  if (!control) return;
  event.preventDefault();
  if (control.matches('[type=search], [type=text]')) control.focus();
  else control.click();
}
