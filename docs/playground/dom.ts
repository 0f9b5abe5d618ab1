/** An element as it should be. */
export interface View {
  readonly tag: string;
  readonly props: Props;
  readonly children: readonly (View | string)[];
}

/** What an element may hold. A string is always text, never markup; `false` and `undefined` are left out. */
export type Child = View | string | false | undefined | readonly Child[];

/** Attributes, and handlers such as `onclick`. A new `key` makes a new element, which forgets what was typed in it. */
export type Props = Readonly<Record<string, string | number | boolean | undefined | ((event: never) => unknown)>>;

/** An event whose handler is on an element of this type. */
export type On<Target, Base extends Event = Event> = Base & { readonly currentTarget: Target };

/** `value` and `checked` hold a control to the view. These only say how it starts. */
const INITIAL: Readonly<Record<string, string>> = { initial: 'value', ticked: 'checked' };

const drawn = new WeakMap<Node, View>();

/** Describes an element: `h('p.hint', {}, 'Pick one.')`. */
export function h(selector: string, props: Props = {}, ...children: Child[]): View {
  const [tag = 'div', ...classes] = selector.split('.');
  const names = [...classes, props.class].filter(Boolean).join(' ');
  return {
    tag,
    props: { key: selector, ...props, class: names || undefined },
    children: flatten(children),
  };
}

/** Makes `parent` hold these children. Elements are reused, so focus and scrolling survive a redraw. */
export function render(parent: Element, children: View['children']): void {
  const spare = new Set(parent.childNodes);
  const nodes = children.map((child) => {
    for (const node of spare) if (fits(node, child) && spare.delete(node)) return node;
    return typeof child === 'string' ? document.createTextNode(child) : document.createElement(child.tag);
  });
  for (const node of spare) node.remove();
  let next = parent.firstChild;
  nodes.forEach((node, index) => {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    const child = children[index] as View | string;
    if (typeof child !== 'string') patch(node as HTMLElement, child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

function flatten(children: readonly Child[]): (View | string)[] {
  return children.flatMap((child) => (Array.isArray(child) ? flatten(child) : child ? [child as View | string] : []));
}

function fits(node: Node, child: View | string): boolean {
  if (typeof child === 'string') return node instanceof Text;
  const old = drawn.get(node);
  return old?.tag === child.tag && old.props.key === child.props.key;
}

function patch(element: HTMLElement, view: View): void {
  const old = drawn.get(element)?.props ?? {};
  drawn.set(element, view);
  render(element, view.children);
  for (const name of Object.keys({ ...old, ...view.props })) {
    const value = view.props[name];
    if (name === 'key') continue;
    if (name.startsWith('on') || name === 'checked' || name === 'value') {
      // Compared with the page and not the last view, so that a refused edit is put back.
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    } else if (value !== old[name]) setAttribute(element, INITIAL[name] ?? name, value);
  }
}

function setAttribute(element: HTMLElement, name: string, value: Props[string]): void {
  if (value === undefined) element.removeAttribute(name);
  else if (typeof value === 'boolean' && !name.startsWith('aria-')) element.toggleAttribute(name, value);
  else element.setAttribute(name, String(value));
}
