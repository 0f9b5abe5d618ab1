import {
  type DeclarationReflection,
  DefaultTheme,
  DefaultThemeRenderContext,
  JSX,
  type PageEvent,
  type Reflection,
} from 'typedoc';

const { createElement, Fragment } = JSX;

/** TypeDoc's own theme, with each description above its signature, and the playground in the toolbar. */
export class SiteTheme extends DefaultTheme {
  override getRenderContext(page: PageEvent<Reflection>): DefaultThemeRenderContext {
    const context = new DefaultThemeRenderContext(this.router, this, page, this.application.options);
    const { commentSummary, memberDeclaration, memberSignatures, toolbar } = context;
    const summarised = new Set<Reflection>();
    const summaryOf = (item: Reflection) => {
      summarised.add(item);
      return commentSummary(item);
    };
    const below = (item: Reflection, render: () => JSX.Element) =>
      createElement(Fragment, null, summaryOf(item), render());

    context.commentSummary = (item) => (summarised.has(item) ? undefined : commentSummary(item));
    context.memberDeclaration = (item) => below(item, () => memberDeclaration(item));
    context.memberSignatures = (item: DeclarationReflection) =>
      item.signatures?.[0] ? below(item.signatures[0], () => memberSignatures(item)) : memberSignatures(item);
    context.toolbar = (props) => {
      const bar = toolbar(props);
      const link = createElement('a', { href: context.relativeURL('playground/index.html') }, 'Playground');
      elementWithId(bar, 'tsd-toolbar-links')?.children.push(link);
      return bar;
    };
    return context;
  }
}

function elementWithId(node: JSX.Children, id: string): JSX.Element | undefined {
  if (!node || typeof node !== 'object') return undefined;
  if (Array.isArray(node)) return node.map((child) => elementWithId(child, id)).find(Boolean);
  return (node.props as { id?: string } | null)?.id === id ? node : elementWithId(node.children, id);
}
