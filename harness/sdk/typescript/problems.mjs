// The compiler's diagnostics propose; the types confirm that a package lacks the name. All else is dropped.
import { Calls } from "./calls.mjs";
import { SymbolFlags, ts } from "./compiler.mjs";
import { nameOf } from "./declarations.mjs";
import { ancestor, calleeOf, isAssigned, isCall, isElement, lastName } from "./nodes.mjs";
import { alternativesOf } from "./options.mjs";

const NO_MODULE = [2307, 2882];
const NO_EXPORT = [2305, 2459, 2460, 2614, 2724, 2694];
const NO_DEFAULT_EXPORT = [1192, 2613];
const NO_MEMBER = [2339, 2551, 2576];
const ONLY_A_TYPE = [2693];
const ARGUMENT_COUNT = [2554, 2555, 2575];
const MISMATCH = [1360, 2322, 2345, 2353, 2559, 2561, 2739, 2740, 2741, 2769];
const REDECLARED = [2300, 2403, 2451];
const UNTYPED_MODULE = 7016;

const isInterface = (type) =>
  Boolean(type.getSymbol()?.flags & SymbolFlags.Interface) && !(type.getSymbol().flags & SymbolFlags.Class);

export class Problems {
  found = [];

  constructor(module, declarations, doubts) {
    Object.assign(this, { module, declarations, doubts, checker: declarations.checker, program: declarations.program });
    this.file = this.program.getSourceFile(module.path);
  }

  read() {
    const located = (diagnostics) =>
      diagnostics
        .filter(({ pos }) => pos < this.module.end)
        .map((diagnostic) => ({ ...diagnostic, node: ts.getTokenAtPosition(this.file, diagnostic.pos) }));
    const errors = located(this.program.getSemanticDiagnostics(this.module.path));
    const withCode = (codes) => errors.filter(({ code }) => codes.includes(code)).map(({ node }) => node);

    this.importsOtherCode = withCode(NO_MODULE).length > 0;
    withCode(REDECLARED).forEach((node) => this.doubts.doubted.add(node.text));
    withCode(NO_MODULE).forEach((node) => this.missingModule(node));
    withCode(NO_EXPORT).forEach((node) => this.missingExport(node, node.text));
    withCode(NO_DEFAULT_EXPORT).forEach((node) => this.missingExport(node, "default"));
    withCode(ONLY_A_TYPE).forEach((node) => this.typeAsValue(node));
    const places = new Set(withCode([...MISMATCH, ...ARGUMENT_COUNT]).flatMap((node) => this.placesOf(node)));
    places.forEach((place) => this.doubts.doubted.add(place));
    const calls = new Calls(this.declarations, this.doubts, this.report.bind(this));
    places.forEach((place) => (isCall(place) || isElement(place) ? calls.badCall(place) : calls.badLiteral(place)));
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
    const may_run = Boolean(isJavaScript && (javaScriptRuns || this.declarations.typesMayLack(name, release)));
    this.found.push({ ...place, mistake, name, package: release.package, version: release.version, may_run, ...rest });
  }

  missingModule(node) {
    const release = this.declarations.releaseOfImport(node.text ?? "");
    const isAsset = /\?|\/.*\.(?![cm]?js$)\w+$/.test(node.text);
    if (!release || isAsset || node.text === release.package || this.declarations.nodeFinds(node.text)) return;
    this.report(node, "module", node.text, release, { scope: this.declarations.scopeOfModules(release) });
  }

  missingExport(node, name) {
    const statement = ancestor(
      node,
      (each) => each.moduleSpecifier || ts.isVariableDeclaration(each) || ts.isQualifiedName(each),
    );
    const source = statement?.moduleSpecifier ?? statement?.left ?? statement?.initializer?.arguments?.[0];
    let module = source && this.checker.getSymbolAtLocation(source);
    if (!module) return;
    if (module.flags & SymbolFlags.Alias) module = this.checker.getAliasedSymbol(module);
    if (this.defaultExportHas(module, name) || this.isGlobal(module)) return;
    const scope = this.declarations.scope(module, () => this.checker.getExportsOfModule(module));
    const release = this.declarations.releaseOf(module);
    const owner = source.text === release?.package ? undefined : lastName(source.right ?? source);
    if (name === "default")
      this.report(node, "default", node.text, release, { owner, scope, ...this.exportNamed(module, node.text) });
    else this.report(node, "name", name, release, { owner, scope });
  }

  /** Many packages declare a default export for what `require` returns. */
  defaultExportHas(module, name) {
    const symbol = this.module.isJavaScript && this.checker.getMemberInModuleExports(module, "default");
    return Boolean(symbol && this.checker.getTypeOfSymbol(symbol).getProperty(name));
  }

  /** And what `require` returns also has the named exports. */
  isExportBeside(receiver, name) {
    const declaration =
      ts.isIdentifier(receiver) && this.checker.getSymbolAtLocation(receiver)?.declarations[0]?.resolve();
    const module =
      declaration &&
      ts.isImportClause(declaration) &&
      this.checker.getSymbolAtLocation(declaration.parent.moduleSpecifier);
    return Boolean(module && this.checker.getMemberInModuleExports(module, name));
  }

  exportNamed(module, name) {
    const symbol = this.checker.getMemberInModuleExports(module, name);
    return symbol && { scope: undefined, signature: `import { ${name} }` };
  }

  typeAsValue(node) {
    const alias = this.checker.resolveName(node.text ?? "", SymbolFlags.Type | SymbolFlags.Alias, node, true);
    if (!(alias?.flags & SymbolFlags.Alias)) return;
    const symbol = this.checker.getAliasedSymbol(alias);
    this.report(node, "type", symbol.name, this.declarations.releaseOf(symbol), {
      signature: this.declarations.signatureOf(symbol),
    });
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
    // A plugin may add data at will, but a method that is called has to come from some import.
    const isOpen = types.some((type) => this.isOpenInterface(type));
    if (isOpen && !(isAccess && isCall(parent.parent) && calleeOf(parent.parent) === parent && !this.importsOtherCode))
      return;
    if (this.doubts.isUnsure(isAccess ? receiver : receiver.parent.initializer, name)) return;
    const isUsed = isAccess && parent.parent.expression === parent && !parent.parent.questionDotToken;
    const mustExist =
      isUsed &&
      (isCall(parent.parent) || ts.isPropertyAccessExpression(parent.parent) || ts.isForOfStatement(parent.parent));
    const isInSubclass = () => types.some((type) => this.declarations.subtypeHas(type, name));
    const isModule =
      owner.getSymbol()?.flags & SymbolFlags.ValueModule && !(owner.getSymbol().flags & SymbolFlags.Class);
    if (isModule && this.defaultExportHas(owner.getSymbol(), name)) return;
    if (this.module.isJavaScript && this.isExportBeside(receiver, name)) return;
    const isAdded = isAccess && isAssigned(parent);
    if (isAdded) this.doubts.doubted.add(`.${name}`);
    if (isAdded ? this.module.isJavaScript : this.doubts.doubted.has(`.${name}`)) return;
    const mayBeRegistered = [`("${name}",`, `('${name}',`].some((text) => this.module.text.includes(text));
    this.report(node, isModule ? "name" : "member", name, this.declarations.releaseOfType(owner), {
      owner:
        nameOf(whole, owner) ??
        (isAccess ? lastName(receiver.expression && isCall(receiver) ? receiver.expression : receiver) : undefined),
      scope:
        this.declarations.scopeOfMoved(name, owner) ??
        this.declarations.scope(whole, () => types.flatMap((type) => type.getProperties())),
      javaScriptRuns: this.module.isJavaScript && (!(mustExist || isModule) || mayBeRegistered || isInSubclass()),
      ...((isAdded || isOpen) && { may_run: true }),
    });
  }

  /** An interface describes data, which may be of a subtype. */
  mayHave(type, name) {
    if (type.getProperty(name) || type.getStringIndexType()) return true;
    return isInterface(type) && this.declarations.subtypeHas(type, name);
  }

  /** An empty global base is there for plugins to fill. */
  isOpenInterface(type) {
    return isInterface(type) && this.isOpen(this.checker.getDeclaredTypeOfSymbol(type.getSymbol()));
  }

  isOpen(type) {
    const bases = (type.isTypeReference() ? type.getTarget() : type).getBaseTypes() ?? [];
    const isOpenBase = (base) => (base.getProperties().length ? this.isOpen(base) : this.isGlobal(base.getSymbol()));
    return bases.some((base) => base.getSymbol() && isOpenBase(base));
  }

  /** Any package can add to what is declared in `declare global`. */
  isGlobal(symbol) {
    return this.checker.getFullyQualifiedName(symbol).startsWith("global.");
  }

  /** The literal and the call that a mismatch is reported in. */
  placesOf(token) {
    if (ts.isIdentifier(token) && isAssigned(token)) this.doubts.doubted.add(token.text);
    const isLiteral = (node) => ts.isObjectLiteralExpression(node) || ts.isArrayLiteralExpression(node);
    const places = [];
    for (let node = token; node.parent && !ts.isBlock(node); node = node.parent) {
      if (isLiteral(node) && !isLiteral(node.parent) && !ts.isPropertyAssignment(node.parent) && !isCall(node.parent))
        places.push(node);
      if (
        node.parent.name === node &&
        node.parent.initializer &&
        isLiteral(node.parent.initializer) &&
        ts.isVariableDeclaration(node.parent)
      ) {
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

  deprecated({ node, relatedInformation }) {
    const tag = relatedInformation?.[0];
    const release = this.declarations.releaseAt(tag?.fileName);
    if (!release) return;
    const note = this.program
      .getSourceFile(tag.fileName)
      .text.slice(tag.pos, tag.end)
      .replace(/^@deprecated[\s:-]*|^\s*\*\/?/gm, "");
    this.report(node, "deprecated", node.text, release, { note });
  }
}
