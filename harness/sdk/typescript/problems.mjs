// The compiler's diagnostics propose; the types confirm that a package lacks the name. All else is dropped.
import { SymbolFlags, ts, TypeFlags } from "./compiler.mjs";
import { signaturesOf } from "./declarations.mjs";
import { alternativesOf, keyOf, shapesOf, unknownKeys } from "./options.mjs";

const NO_MODULE = [2307, 2882];
const NO_EXPORT = [2305, 2459, 2460, 2614, 2724, 2694];
const NO_DEFAULT_EXPORT = [1192, 2613];
const NO_MEMBER = [2339, 2551, 2576];
const ONLY_A_TYPE = [2693];
const ARGUMENT_COUNT = [2554, 2555, 2575];
const MISMATCH = [1360, 2322, 2345, 2353, 2559, 2561, 2739, 2740, 2741, 2769];
const REDECLARED = [2300, 2403, 2451];
const UNTYPED_MODULE = 7016;
const MOST_STEPS = 30;

const isCall = (node) => ts.isCallExpression(node) || ts.isNewExpression(node);
const isElement = (node) => ts.isJsxOpeningElement(node) || ts.isJsxSelfClosingElement(node);
const isAssigned = (node) =>
  ts.isBinaryExpression(node.parent) && node.parent.left === node && node.parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
const calleeOf = (call) => call.expression ?? call.tagName;
const lastName = (node) => (node.name ?? node).text ?? "function";
const leavesSomethingOut = (node) => /(\/\/|\/\*)[^\n]*(\.\.\.|…)|[({,]\s*\/\*[^]*?\*\/\s*[)}]|[({]\s*\/\/.*\s*[)}]/.test(node.getText());

export class Problems {
  found = [];

  /** `unsure` holds the variables and calls whose type the compiler may have wrong. A program's modules share it. */
  constructor(module, declarations, unsure) {
    Object.assign(this, { module, declarations, unsure, checker: declarations.checker, program: declarations.program });
    this.file = this.program.getSourceFile(module.path);
  }

  read() {
    const located = (diagnostics) =>
      diagnostics
        .filter(({ pos }) => pos < this.module.end)
        .map((diagnostic) => ({ ...diagnostic, node: ts.getTokenAtPosition(this.file, diagnostic.pos) }));
    const errors = located(this.program.getSemanticDiagnostics(this.module.path));
    const withCode = (codes) => errors.filter(({ code }) => codes.includes(code)).map(({ node }) => node);

    withCode(REDECLARED).forEach((node) => this.unsure.add(node.text));
    withCode(NO_MODULE).forEach((node) => this.missingModule(node));
    withCode(NO_EXPORT).forEach((node) => this.missingExport(node, node.text));
    withCode(NO_DEFAULT_EXPORT).forEach((node) => this.missingExport(node, "default"));
    withCode(ONLY_A_TYPE).forEach((node) => this.typeAsValue(node));
    const places = new Set(withCode([...MISMATCH, ...ARGUMENT_COUNT]).flatMap((node) => this.placesOf(node)));
    places.forEach((place) => this.unsure.add(place));
    places.forEach((place) => (isCall(place) || isElement(place) ? this.badCall(place) : this.badLiteral(place)));
    withCode(NO_MEMBER).forEach((node) => this.missingMember(node));

    for (const hint of located(this.program.getSuggestionDiagnostics(this.module.path))) {
      if (hint.reportsDeprecated) this.deprecated(hint);
      const untyped = hint.code === UNTYPED_MODULE && this.declarations.packages.includes(hint.node.text);
      if (untyped) this.skipped = `\`${hint.node.text}\` has no type declarations`;
    }
    return this;
  }

  report(node, mistake, name, release, details = {}) {
    if (!release || !name) return;
    const { text, wrapper, block, isJavaScript } = this.module;
    const at = node.getStart();
    const lineStart = text.lastIndexOf("\n", at - 1) + 1;
    const shift = lineStart <= wrapper.at && wrapper.at <= at ? wrapper.length : 0;
    const place = { block, line: text.slice(0, at).split("\n").length, column: at - lineStart - shift + 1 };
    // TypeScript does not compile. JavaScript fails only in some places, and only if the types tell the truth.
    const { javaScriptRuns, ...rest } = details;
    const may_run = Boolean(isJavaScript && (javaScriptRuns || release.hasBorrowedTypes));
    this.found.push({ ...place, mistake, name, package: release.package, version: release.version, may_run, ...rest });
  }

  missingModule(node) {
    const release = this.declarations.releaseOfImport(node.text ?? "");
    const isAsset = /\?|\/.*\.(?![cm]?js$)\w+$/.test(node.text);
    if (!release || isAsset || node.text === release.package || this.declarations.nodeFinds(node.text)) return;
    this.report(node, "module", node.text, release, { scope: this.declarations.scopeOfModules(release) });
  }

  missingExport(node, name) {
    const statement = ancestor(node, (each) => each.moduleSpecifier || ts.isVariableDeclaration(each) || ts.isQualifiedName(each));
    const source = statement?.moduleSpecifier ?? statement?.left ?? statement?.initializer?.arguments?.[0];
    let module = source && this.checker.getSymbolAtLocation(source);
    if (!module) return;
    if (module.flags & SymbolFlags.Alias) module = this.checker.getAliasedSymbol(module);
    const scope = this.declarations.scope(module, () => this.checker.getExportsOfModule(module));
    const release = this.declarations.releaseOf(module);
    const owner = source.text === release?.package ? undefined : lastName(source.right ?? source);
    if (name === "default") this.report(node, "default", node.text, release, { owner, scope, ...this.exportNamed(module, node.text) });
    else this.report(node, "name", name, release, { owner, scope });
  }

  exportNamed(module, name) {
    const symbol = this.checker.getMemberInModuleExports(module, name);
    return symbol && { scope: undefined, signature: `import { ${name} }` };
  }

  typeAsValue(node) {
    const alias = this.checker.resolveName(node.text ?? "", SymbolFlags.Type | SymbolFlags.Alias, node, true);
    if (!(alias?.flags & SymbolFlags.Alias)) return;
    const symbol = this.checker.getAliasedSymbol(alias);
    this.report(node, "type", symbol.name, this.declarations.releaseOf(symbol), { signature: this.declarations.signatureOf(symbol) });
  }

  missingMember(node) {
    const { parent, text: name } = node;
    const isAccess = ts.isPropertyAccessExpression(parent) && parent.name === node;
    if (!name || !(isAccess || ts.isBindingElement(parent))) return;
    const receiver = isAccess ? parent.expression : parent.parent;
    const whole = this.checker.getTypeAtLocation(receiver);
    const types = alternativesOf(whole.getNonNullableType()).map((type) => type.getApparentType());
    const owner = types.find((type) => this.declarations.releaseOfType(type));
    if (!owner || types.some((type) => this.mayHave(type, name))) return;
    if (this.isUnsure(isAccess ? receiver : receiver.parent.initializer, name)) return;
    const isUsed = isAccess && parent.parent.expression === parent && !parent.parent.questionDotToken;
    const mustExist = isUsed && (isCall(parent.parent) || ts.isPropertyAccessExpression(parent.parent) || ts.isForOfStatement(parent.parent));
    const isInSubclass = () => types.some((type) => this.declarations.subtypeHas(type, name));
    const isModule = owner.getSymbol()?.flags & SymbolFlags.ValueModule && !(owner.getSymbol().flags & SymbolFlags.Class);
    if (isAccess && isAssigned(parent)) this.unsure.add(`.${name}`);
    else if (this.unsure.has(`.${name}`)) return;
    this.report(node, isModule ? "name" : "member", name, this.declarations.releaseOfType(owner), {
      owner: this.nameOf(whole, owner) ?? (isAccess ? lastName(receiver.expression && isCall(receiver) ? receiver.expression : receiver) : undefined),
      scope: this.declarations.scope(whole, () => types.flatMap((type) => type.getProperties())),
      javaScriptRuns: this.module.isJavaScript && (!(mustExist || isModule) || isInSubclass()),
      ...(isAccess && isAssigned(parent) && { may_run: true }),
    });
  }

  /** An interface describes data: that may be of a subtype, and an empty base is there for plugins to fill. */
  mayHave(type, name) {
    if (type.getProperty(name) || type.getStringIndexType()) return true;
    const symbol = type.getSymbol();
    if (!(symbol?.flags & SymbolFlags.Interface) || symbol.flags & SymbolFlags.Class) return false;
    return this.declarations.subtypeHas(type, name) || this.isOpen(this.checker.getDeclaredTypeOfSymbol(symbol));
  }

  isOpen(type) {
    const bases = (type.isTypeReference() ? type.getTarget() : type).getBaseTypes() ?? [];
    const isGlobal = (base) => /^global\./.test(this.checker.getFullyQualifiedName(base.getSymbol()));
    return bases.some((base) => base.getSymbol() && (base.getProperties().length ? this.isOpen(base) : isGlobal(base)));
  }

  /** Whether a value comes from a call that fits no overload well, or from a variable that holds several types. */
  isUnsure(node, member) {
    for (let step = 0; node && step < MOST_STEPS; step++) {
      if (ts.isIdentifier(node)) {
        if (this.unsure.has(node.text)) return true;
        node = this.valueOf(node, step === 0 && member);
        if (node === true) return true;
        continue;
      }
      if (ts.isCallExpression(node) && this.signaturesOf(node).length > 1) {
        const isUntyped = (argument) => this.checker.getTypeAtLocation(argument).flags & TypeFlags.Any;
        if (this.unsure.has(node) && node.getSourceFile() && !this.returnsOneType(node)) return true;
        if (node.arguments.some(isUntyped) && this.anOverloadGives(node, member)) return true;
      }
      node = node.expression;
    }
    return false;
  }

  /** What a variable was given, or true if its declared type has the member and narrowing lost it. */
  valueOf(identifier, member) {
    let symbol = this.checker.getSymbolAtLocation(identifier);
    if (symbol?.flags & SymbolFlags.Alias) symbol = this.checker.getAliasedSymbol(symbol);
    if (!symbol || this.declarations.releaseOf(symbol)) return undefined;
    if (member && alternativesOf(this.checker.getTypeOfSymbol(symbol)).some((type) => type.getProperty(member))) return true;
    const declaration = ancestor(symbol.valueDeclaration?.resolve(), (each) => !ts.isBindingElement(each) && !each.elements);
    if (!declaration || !ts.isVariableDeclaration(declaration) || declaration.type) return undefined;
    return declaration.initializer ?? declaration.parent.parent.expression;
  }

  returnsOneType(call) {
    return new Set(this.signaturesOf(call).map((each) => this.checker.typeToString(each.getReturnType()))).size === 1;
  }

  anOverloadGives(call, member) {
    const results = this.signaturesOf(call).map((each) => this.checker.getAwaitedType(each.getReturnType()));
    return results.flatMap((type) => (type ? alternativesOf(type) : [])).some((type) => type.getProperty(member));
  }

  /** The literal and the call that a mismatch is reported in. */
  placesOf(token) {
    if (ts.isIdentifier(token) && isAssigned(token)) this.unsure.add(token.text);
    const isLiteral = (node) => ts.isObjectLiteralExpression(node) || ts.isArrayLiteralExpression(node);
    const places = [];
    for (let node = token; node.parent && !ts.isBlock(node); node = node.parent) {
      if (isLiteral(node) && !isLiteral(node.parent) && !ts.isPropertyAssignment(node.parent) && !isCall(node.parent)) places.push(node);
      if (node.parent.name === node && node.parent.initializer && isLiteral(node.parent.initializer) && ts.isVariableDeclaration(node.parent)) {
        places.push(node.parent.initializer);
      }
      if (isCall(node) || isElement(node)) {
        places.push(node);
        // A mismatch in `f(g().h())` begins where all three calls do.
        if (node.getStart() !== token.getStart()) break;
      }
    }
    return places;
  }

  signaturesOf(call) {
    const type = this.checker.getTypeAtLocation(calleeOf(call)).getNonNullableType();
    const constructs = ts.isNewExpression(call) || calleeOf(call).kind === ts.SyntaxKind.SuperKeyword;
    return constructs ? type.getConstructSignatures() : type.getCallSignatures();
  }

  badCall(call) {
    const given = isElement(call) ? [call.attributes] : [...(call.arguments ?? [])];
    const signatures = this.signaturesOf(call);
    const nodes = signatures.map((each) => each.declaration?.resolve());
    if (!signatures.length || given.some(ts.isSpreadElement) || this.isUnsure(calleeOf(call).expression, "")) return;
    const release = signatures.map((each) => this.declarations.releaseAt(each.declaration?.path)).find(Boolean);
    const details = { owner: lastName(calleeOf(call)), signature: signaturesOf(nodes) };
    const fitting = isElement(call) ? signatures : signatures.filter((_, index) => takes(nodes[index], given.length));
    if (!fitting.length) return this.wrongCount(call, given.length, nodes, release, details);
    given.forEach((argument, index) => {
      const types = fitting.map((each) => this.checker.getParameterType(each, index));
      const hasBadKeys = this.badKeys(argument, types, isElement(call) && details.owner);
      if (!hasBadKeys && ts.isObjectLiteralExpression(argument)) this.missingKey(argument, types, release, details);
    });
  }

  wrongCount(call, count, nodes, release, details) {
    if (leavesSomethingOut(call)) return;
    const place = calleeOf(call).name ?? call;
    const needed = nodes.map(requiredParameters).sort((a, b) => a.length - b.length)[0];
    const missing = needed[count];
    if (!missing) return this.report(place, "call", details.owner, release, { signature: details.signature, javaScriptRuns: true });
    const type = this.checker.getTypeAtLocation(missing);
    const mayBeUndefined = type.flags & (TypeFlags.Any | TypeFlags.Unknown | TypeFlags.Void | TypeFlags.Instantiable) || /\b(undefined|void)\b/.test(missing.getText());
    if (!mayBeUndefined) this.report(place, "argument", missing.name.text ?? "options", release, details);
  }

  badLiteral(literal) {
    const type = this.checker.getContextualType(literal);
    if (type) this.badKeys(literal, [type]);
  }

  badKeys(node, types, ownerName) {
    let any = false;
    for (const { property, key, shapes } of unknownKeys(node, types, this.checker)) {
      any = true;
      const shape = shapes.find((each) => this.declarations.releaseOfType(each));
      if (!shape || shapes.some((each) => this.declarations.subtypeHas(each, key) && this.isPolymorphic(each))) continue;
      this.report(property, "keyword", key, this.declarations.releaseOfType(shape), {
        owner: (property.parent === node && ownerName) || this.nameOf(shape, shape) || lastName(calleeOf(ancestor(node, isCall) ?? { expression: {} })),
        scope: this.declarations.scope(shapes.map((each) => each.id).join(), () => shapes.flatMap((each) => each.getProperties())),
        javaScriptRuns: true,
      });
    }
    return any;
  }

  /** A base with a required tag, such as `kind`, stands for all its subtypes. A base of options does not. */
  isPolymorphic(shape) {
    return shape.getProperties().some((each) => !(each.flags & SymbolFlags.Optional) && /(kind|type|role)$/i.test(each.name));
  }

  missingKey(literal, types, release, details) {
    const keys = literal.properties.map(keyOf);
    const shapes = shapesOf(types);
    if (!shapes?.length || keys.includes(undefined) || leavesSomethingOut(literal)) return;
    if (shapes.some((shape) => shape.getSymbol()?.flags & SymbolFlags.Class)) return;
    const lacks = (shape) =>
      shape.getProperties().filter((each) => !(each.flags & SymbolFlags.Optional) && !keys.includes(each.name) && this.declarations.releaseOf(each));
    const [first, ...others] = shapes.map(lacks);
    const missing = first.find(({ name }) => others.every((symbols) => symbols.some((each) => each.name === name)));
    if (missing) {
      const signature = this.declarations.signatureOf(missing);
      this.report(literal, "argument", missing.name, release, { owner: details.owner, signature, javaScriptRuns: true });
    }
  }

  deprecated({ node, relatedInformation }) {
    const tag = relatedInformation?.[0];
    const release = this.declarations.releaseAt(tag?.fileName);
    if (!release) return;
    const note = this.program.getSourceFile(tag.fileName).text.slice(tag.pos, tag.end).replace(/^@deprecated[\s:-]*|^\s*\*\/?/gm, "");
    this.report(node, "deprecated", node.text, release, { note });
  }

  nameOf(...types) {
    const names = types.map((type) => (type.getAliasSymbol() ?? type.getSymbol())?.name);
    return names.find((name) => /^[A-Za-z$]/.test(name ?? "") && !["Omit", "Pick", "Partial", "Required", "Readonly", "default"].includes(name));
  }
}

function ancestor(node, test) {
  while (node && !test(node)) node = node.parent;
  return node;
}

const parametersOf = (declaration) => [...(declaration?.parameters ?? [])].filter((each) => each.name.text !== "this");

const requiredParameters = (declaration) =>
  parametersOf(declaration).filter((each) => !(each.questionToken || each.initializer || each.dotDotDotToken));

function takes(declaration, count) {
  const parameters = parametersOf(declaration);
  const hasRoom = count <= parameters.length || parameters.some((each) => each.dotDotDotToken);
  return !declaration || (hasRoom && count >= requiredParameters(declaration).length);
}
