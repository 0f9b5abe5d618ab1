import { resolve } from 'node:path';
import ts from 'typescript';

/** Only the library makes these, so they may gain members that are not optional. */
const MADE_BY_LIBRARY = new Set([
  ...['Rules', 'Session', 'PlayerView', 'LogEntry', 'Context', 'AvailableMove'],
  ...['ChainOdds', 'Chance', 'Estimate', 'Simulation'],
  ...['Base2d6', 'DefinedGame', 'FallenCities', 'ImpulseDrive', 'Starforge', 'Starscape'],
]);

const GAMES = ['Base2d6', 'FallenCities', 'ImpulseDrive', 'Starforge', 'Starscape'].map((game) => `$.${game}`);
const FIELDS = "{ character: { nerve: { type: 'number'; label: 'Nerve' } } }";

/** The type arguments to compare a generic with. Any other is compared at its defaults, or a function at its bounds. */
const ARGUMENTS = {
  ...Object.fromEntries(['BlockOf', 'Edits', 'FieldName', 'MoveId', 'Setup'].map((name) => [name, GAMES])),
  Answers: ['string, number'],
  DefinedGame: [`${FIELDS}, {}`],
  GameDefinition: [`${FIELDS}, {}, []`],
  Given: ["$.Starforge['character']"],
  Result: ['number'],
  defineGame: [`${FIELDS}, []`],
  defineMove: ["$.Starforge, 'id'"],
};

const OPTIONS = { module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2022, strict: true, types: [] };
const NOTHING = ts.TypeFlags.Undefined | ts.TypeFlags.Null;

/** A program over declarations that are given as text, and whatever they import from the disk. */
function programOf(files) {
  const texts = new Map(Object.entries(files).map(([path, text]) => [resolve(path), text]));
  const host = ts.createCompilerHost(OPTIONS);
  host.readFile = (path) => texts.get(resolve(path)) ?? ts.sys.readFile(path);
  host.fileExists = (path) => texts.has(resolve(path)) || ts.sys.fileExists(path);
  host.directoryExists = undefined;
  const program = ts.createProgram([...texts.keys()], OPTIONS, host);
  const checker = program.getTypeChecker();
  const exportsOf = (path) => {
    const file = program.getSourceFile(resolve(path));
    return file ? checker.getExportsOfModule(checker.getSymbolAtLocation(file)) : [];
  };
  const isValue = (symbol) =>
    Boolean(
      (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).flags & ts.SymbolFlags.Value,
    );
  return { program, checker, exportsOf, isValue };
}

/** A module that names each released export as one side declares it: `T0`, `T1` and so on. */
function probeModule(probes, entries) {
  const from = (entry) => `import(${JSON.stringify(resolve(entries[entry] ?? entry).replace(/\.d\.ts$/, '.js'))})`;
  const home = (name) => from(probes.find((probe) => probe.name === name).entry);
  return probes
    .map(({ entry, name, isValue, args }, index) => {
      const applied = args ? `<${args.replace(/\$\.(\w+)/g, (_, game) => `${home(game)}.${game}`)}>` : '';
      return `export type T${index} = ${isValue ? 'typeof ' : ''}${from(entry)}.${name}${applied};`;
    })
    .join('\n');
}

/**
 * What a program that compiled against `released` would miss in `now`. Each is `{ entries, files }`: the path of each
 * entry point's declarations, and the text of any that are not on the disk. Only an export's first fault is found.
 */
export function brokenTypes(released, now) {
  const listing = programOf(released.files);
  const probes = Object.entries(released.entries).flatMap(([entry, path]) =>
    listing.exportsOf(path).flatMap((symbol) => {
      const probe = { entry, name: symbol.name, isValue: listing.isValue(symbol) };
      return (ARGUMENTS[symbol.name] ?? ['']).map((args) => ({ ...probe, args }));
    }),
  );
  const { program, checker, exportsOf } = programOf({
    ...released.files,
    ...now.files,
    'was.d.ts': probeModule(probes, released.entries),
    'now.d.ts': probeModule(probes, now.entries),
  });
  const [before, after] = ['was.d.ts', 'now.d.ts'].map((path) => {
    const file = program.getSourceFile(resolve(path));
    const errors = program.getSemanticDiagnostics(file);
    return file.statements.map((node) => ({
      type: checker.getTypeFromTypeNode(node.type),
      error: errors.find(({ start }) => start >= node.pos && start < node.end),
    }));
  });
  const faultIn = comparer(checker);
  const faults = probes.flatMap(({ entry, name, isValue, args }, index) => {
    const label = `${entry} ${name}${args && `<${args.replaceAll('$.', '')}>`}`;
    if (!exportsOf(now.entries[entry] ?? entry).some((symbol) => symbol.name === name)) return `${label} is removed`;
    const error = before[index].error ?? after[index].error;
    if (error) return `${label}: ${ts.flattenDiagnosticMessageText(error.messageText, ' ')}`;
    const how = { role: isValue ? 'result' : 'named', mayGrow: MADE_BY_LIBRARY.has(name) };
    const fault = faultIn(before[index].type, after[index].type, how);
    return fault ? `${label}${fault}` : [];
  });
  // One fault shows in every export that leads to it. The shortest way there is the one to report.
  const ending = (fault) => fault.slice(fault.lastIndexOf('.') + 1);
  const longestFirst = faults.toSorted((a, b) => b.length - a.length);
  return [...new Map(longestFirst.map((fault) => [ending(fault), fault])).values()].sort();
}

/**
 * Assignability alone passes the loss of an optional member, and fails a new kind of event. So the two types are walked
 * side by side, and the compiler judges the leaves. The `role` is `argument` for what a program hands over, `result` for
 * what it gets back, and `named` for an exported type, which may be either. With `mayGrow`, new members may be required.
 */
function comparer(checker) {
  const verdicts = new Map();
  const assumed = [];
  // A type parameter that stands where a released function had a plain type takes that type.
  const bound = new Map();
  const fits = (source, target) => checker.isTypeAssignableTo(source, target);
  const show = (type) => checker.typeToString(type).slice(0, 100);
  const partsOf = (type) =>
    type.isUnion() ? type.types.map(boundOf).flatMap(partsOf) : type.flags & ts.TypeFlags.Never ? [] : [type];
  const isOptional = (member) => Boolean(member.flags & ts.SymbolFlags.Optional);
  const isList = (type) => checker.isArrayType(type) || checker.isTupleType(type);
  const isObject = (type) =>
    type.isIntersection() ? type.types.every(isObject) : Boolean(type.flags & ts.TypeFlags.Object);
  const isGeneric = (type) =>
    type.isIntersection() ? type.types.some(isGeneric) : Boolean(type.flags & ts.TypeFlags.InstantiableNonPrimitive);
  const boundOf = (type) =>
    isGeneric(type) ? (checker.getBaseConstraintOfType(type) ?? checker.getUnknownType()) : type;

  function first(items, faultOf) {
    for (const item of items) {
      const fault = faultOf(item);
      if (fault) return fault;
    }
  }
  const under = (place, fault) => fault && `${place}${fault}`;

  function compare(released, current, how) {
    if (current.isTypeParameter() && !isGeneric(released) && how.role === 'argument') bound.set(current, released);
    // A function that gave back the caller's own type, and still does, may ask less of it.
    if (how.role === 'result' && released.isTypeParameter() && current.isTypeParameter()) return undefined;
    const was = boundOf(released);
    const now = (how.role === 'result' && bound.get(current)) || boundOf(current);
    if (was === now) return undefined;
    const mayGrow = how.mayGrow || MADE_BY_LIBRARY.has(was.symbol?.name) || MADE_BY_LIBRARY.has(was.aliasSymbol?.name);
    // What only the library makes may come to be known better. `BlockOf` is what holds the steps that a program writes.
    if (mayGrow && was.flags & ts.TypeFlags.Unknown) return undefined;
    const key = `${was.id} ${now.id} ${how.role} ${mayGrow}`;
    if (verdicts.has(key)) return verdicts.get(key);
    // A type that holds itself is taken to be sound meanwhile. If it is not, what rested on that is forgotten.
    const mark = assumed.push(key);
    verdicts.set(key, undefined);
    const fault = compareUnions(was, now, { role: how.role, mayGrow });
    if (fault) for (const later of assumed.splice(mark)) if (!verdicts.get(later)) verdicts.delete(later);
    verdicts.set(key, fault);
    return fault;
  }

  function compareUnions(was, now, how) {
    const [olds, news] = [partsOf(was), partsOf(now)];
    if (how.role === 'result') {
      if (was.flags & (ts.TypeFlags.Unknown | ts.TypeFlags.Void)) return undefined;
      // Functions are always walked, since the compiler lets one drop a parameter.
      if (!was.getCallSignatures().length && fits(now, was)) return undefined;
      const isMissable = (part) => part.flags & (NOTHING | ts.TypeFlags.Unknown) && !fits(part, was);
      if (news.some(isMissable)) return ` may now be ${show(news.find(isMissable))}`;
    }
    return first(olds, (old) => {
      if ((how.role === 'result' && old.flags & NOTHING) || neverWorked(old)) return undefined;
      const rivals = isObject(old) ? news.filter((part) => isObject(part) && isList(part) === isList(old)) : [];
      if (!rivals.length)
        return fits(old, now) || news.some((part) => fits(old, part)) ? undefined : ` no longer allows ${show(old)}`;
      if (olds.length === 1 && news.length === 1) return compareObjects(old, news[0], how);
      const likeliest = rivals.toSorted((a, b) => likeness(old, b) - likeness(old, a));
      return likeliest.every((rival) => compare(old, rival, how)) ? compare(old, likeliest[0], how) : undefined;
    });
  }

  /** 0.1.0's types let a step say `gain: true`, which its checker refused. */
  function neverWorked(step) {
    const members = ['gain', 'lose', 'set'].flatMap((name) => (isObject(step) && step.getProperty(name)) || []);
    return members.some((member) => show(checker.getTypeOfSymbol(member)) === 'true');
  }

  /** Which member of a union to try first, and to blame. */
  function likeness(was, now) {
    const score = (member) => {
      const twin = checker.getPropertyOfType(now, member.name);
      return twin ? 1 + Number(checker.getTypeOfSymbol(twin) === checker.getTypeOfSymbol(member)) : 0;
    };
    const shared = checker.getPropertiesOfType(was).reduce((sum, member) => sum + score(member), 0);
    return shared - checker.getPropertiesOfType(now).length / 2;
  }

  function compareObjects(was, now, how) {
    if (isList(was)) {
      const isMutable = (type) => Boolean(checker.getPropertyOfType(type, 'push'));
      const [source, target] = how.role === 'result' ? [now, was] : [was, now];
      if (isMutable(target) && !isMutable(source)) return ` was ${show(was)}, and is ${show(now)}`;
      if (checker.isTupleType(now) && !checker.isTupleType(was)) return ' now has a fixed length';
      return under('[]', compare(was.getNumberIndexType(), now.getNumberIndexType(), how));
    }
    const [index, newIndex] = [was.getStringIndexType(), now.getStringIndexType()];
    if (index && !newIndex) return ' no longer allows any key';
    return (
      compareMembers(was, now, how) ??
      (index && under('[key]', compare(index, newIndex, how))) ??
      first([ts.SignatureKind.Call, ts.SignatureKind.Construct], (kind) =>
        first(checker.getSignaturesOfType(was, kind), (signature) => {
          const faults = checker.getSignaturesOfType(now, kind).map((rival) => compareCalls(signature, rival, how));
          return faults.every(Boolean) ? (faults[0] ?? ' can no longer be called') : undefined;
        }),
      )
    );
  }

  function compareMembers(was, now, how) {
    const membersOf = (type) => checker.getPropertiesOfType(type).filter(({ name }) => !name.startsWith('__@'));
    const isIn = (type) => (member) => checker.getPropertyOfType(type, member.name);
    const added = membersOf(now).find((member) => !isOptional(member) && !isIn(was)(member));
    if (added && how.role !== 'result' && !how.mayGrow) return `.${added.name} is new, and not optional`;
    // A function may ask for only a part of what it used to, such as two fields of a sheet.
    const takesPart =
      how.role === 'argument' &&
      !how.mayGrow &&
      membersOf(was).some((member) => !isOptional(member) && !isIn(now)(member));
    return first(membersOf(was), (member) => {
      const twin = isIn(now)(member);
      const type = twin ? checker.getTypeOfSymbol(twin) : now.getStringIndexType();
      if (!type) return takesPart ? undefined : `.${member.name} is removed`;
      if (twin && isOptional(member) && !isOptional(twin) && how.role !== 'result')
        return `.${member.name} is now required`;
      const old = checker.getTypeOfSymbol(member);
      // A game's type lists the arguments that a program gives to each operation.
      const isGiven = member.name === 'operations' && checker.getPropertyOfType(was, 'character');
      return under(
        `.${member.name}`,
        compare(twin || !isOptional(member) ? old : checker.getNonNullableType(old), type, {
          ...how,
          ...(isGiven && { role: 'argument' }),
        }),
      );
    });
  }

  function compareCalls(was, now, { role, mayGrow }) {
    // A program writes the functions in what it hands over, and calls the rest.
    const isCallback = role !== 'result' && !mayGrow;
    const [given, returned] = isCallback ? ['result', 'argument'] : ['argument', 'result'];
    if (!isCallback && now.minArgumentCount > was.minArgumentCount) return ' needs more arguments';
    const fault = first(was.parameters.entries(), ([at, parameter]) => {
      // A destructured parameter has no name of its own.
      const place = `(${parameter.name.startsWith('__') ? 'options' : parameter.name})`;
      if (!now.parameters[at]) return `${place} is removed`;
      const types = [parameter, now.parameters[at]].map((symbol) => checker.getTypeOfSymbol(symbol));
      return under(place, compare(...types, { role: given }));
    });
    return fault ?? under('()', compare(was.getReturnType(), now.getReturnType(), { role: returned }));
  }

  return compare;
}
