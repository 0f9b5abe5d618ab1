import { type Context, Converter, LiteralType, type SignatureReflection, TypeScript as ts, UnionType } from 'typedoc';

/**
 * TypeDoc prints the types that the compiler worked out, in which every alias is expanded: a reducer's signature
 * would spell out a whole sheet. This has it print each type as the source writes it.
 */
export function keepTypeNames(converter: Converter): void {
  const convertType = converter.convertType.bind(converter);
  converter.convertType = (context: Context, type: ts.Type | ts.TypeNode | undefined, written?: ts.TypeNode) => {
    if (!type || 'kind' in type) return (type && spelledOut(context, type)) ?? convertType(context, type);
    const sheet = sheetNameOf(context, type);
    if (sheet) return context.createSymbolReference(sheet, context);
    return written ? convertType(context, written) : convertType(context, type);
  };

  converter.on(Converter.EVENT_CREATE_SIGNATURE, (context, signature, declaration) => {
    if (declaration && !ts.isJSDocSignature(declaration)) nameParameters(context, signature, declaration);
  });

  /** An alias such as `keyof typeof RANKS` tells a reader nothing, so its own page shows what it comes to. */
  function spelledOut(context: Context, node: ts.TypeNode) {
    if (!ts.isTypeAliasDeclaration(node.parent) || node.parent.typeParameters) return undefined;
    const type = context.checker.getTypeFromTypeNode(node);
    if (type.isUnion() && type.types.every((member) => member.isStringLiteral()) && !isListOfLiterals(node))
      return new UnionType(type.types.map(({ value }) => new LiteralType(value)));
    return ts.isIndexedAccessTypeNode(node) ? convertType(context, type) : undefined;
  }
}

function isListOfLiterals(node: ts.TypeNode): boolean {
  return ts.isUnionTypeNode(node) && node.types.every(ts.isLiteralTypeNode);
}

/** A sheet's type is worked out from its fields, so the compiler forgets that it is called `Character` or `Ship`. */
function sheetNameOf({ checker, program, scope }: Context, type: ts.Type): ts.Symbol | undefined {
  if (!(type.flags & ts.TypeFlags.Object) || !type.getProperty('name')) return undefined;
  return program
    .getSourceFiles()
    .filter(({ fileName }) => fileName.endsWith('/state.ts'))
    .flatMap(({ statements }) => statements.filter(ts.isTypeAliasDeclaration))
    .filter((alias) => alias.name.text !== scope.name && checker.getTypeAtLocation(alias) === type)
    .map((alias) => checker.getSymbolAtLocation(alias.name))[0];
}

/** Gives type parameters their written bounds, and a destructured parameter a name. */
function nameParameters(context: Context, signature: SignatureReflection, declaration: ts.SignatureDeclaration): void {
  signature.typeParameters?.forEach((parameter, index) => {
    const written = declaration.typeParameters?.[index];
    const convert = (node?: ts.TypeNode) =>
      node && context.converter.convertType(context.withScope(signature).withScope(parameter), node);
    if (written) Object.assign(parameter, { type: convert(written.constraint), default: convert(written.default) });
  });
  for (const parameter of signature.parameters ?? []) {
    if (parameter.name !== '__namedParameters') continue;
    const typeName = parameter.type?.type === 'reference' ? parameter.type.name : '';
    const lastWord = /[A-Z][a-z]+$/.exec(parameter.type?.toString() === typeName ? typeName : '')?.[0];
    parameter.name = lastWord?.toLowerCase() ?? (parameter.defaultValue ? 'options' : 'given');
  }
}
