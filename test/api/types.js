import ts from 'typescript';

const printer = ts.createPrinter({ removeComments: true });

/** Each entry point's exports, then the declaration of every type that those lead to, from the built declarations. */
export function typeSurface(entries) {
  const program = ts.createProgram(Object.values(entries), { module: ts.ModuleKind.NodeNext, types: [], strict: true });
  const checker = program.getTypeChecker();
  const declarations = new Map();

  function include(symbol) {
    const real = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    for (const declaration of real.declarations ?? []) {
      const node = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
      const file = node.getSourceFile();
      if (node.parent !== file || declarations.has(node) || file.fileName.includes('/node_modules/')) continue;
      declarations.set(node, printer.printNode(ts.EmitHint.Unspecified, node, file));
      visit(node);
    }
  }

  function visit(node) {
    if (node.kind === ts.SyntaxKind.AnyKeyword) throw new Error(`The public API has an any: ${node.parent.getText()}`);
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) include(symbol);
    node.forEachChild(visit);
  }

  const lines = Object.entries(entries).flatMap(([name, path]) => {
    const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
    exported.forEach(include);
    return exported.map((symbol) => `${name} exports ${symbol.name}`).sort();
  });
  // Field descriptions and argument maps run to hundreds of lines, and the ids section lists the same things.
  return [
    ...lines,
    '',
    ...[...declarations.values()]
      .map((text) => text.replace(/\s*\n\s*/g, ' '))
      .filter((text) => !/^declare const (fields|\w*[mM]oves)\b/.test(text))
      .sort(),
  ];
}
