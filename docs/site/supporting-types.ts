import { Comment, Context, Converter, DeclarationReflection, ReflectionKind, TypeScript as ts } from 'typedoc';

export const SUPPORTING = 'Supporting types';
const SUMMARY = 'Types that the API is written in, but that no entry point exports. Their names may change.';

/** Gives a page to each type that the API names but does not export, so that every name is a link. */
export function addSupportingTypes(converter: Converter): void {
  const named = new Set<ts.Symbol>();
  const { createSymbolReference } = Context.prototype;
  Context.prototype.createSymbolReference = function (symbol, ...rest) {
    if (isOurType(symbol)) named.add(symbol);
    return createSymbolReference.call(this, symbol, ...rest);
  };
  // Ahead of TypeDoc's own handlers, which link the names.
  converter.on(Converter.EVENT_RESOLVE_BEGIN, addPages, 1e9);

  function addPages(context: Context): void {
    context.setActiveProgram(context.programs[0]);
    const module = new DeclarationReflection(SUPPORTING, ReflectionKind.Module, context.project);
    module.comment = new Comment([{ kind: 'text', text: SUMMARY }]);
    context.postReflectionCreation(module, undefined, undefined);
    context.finalizeDeclarationReflection(module);
    // A new page may name further types, which join the set as it is walked.
    for (const symbol of named)
      if (!context.getReflectionFromSymbol(symbol)) converter.convertSymbol(context.withScope(module), symbol);
    context.setActiveProgram(undefined);
  }
}

function isOurType({ flags, declarations }: ts.Symbol): boolean {
  const file = declarations?.[0]?.getSourceFile();
  return !!(flags & (ts.SymbolFlags.TypeAlias | ts.SymbolFlags.Interface)) && file?.isDeclarationFile === false;
}
