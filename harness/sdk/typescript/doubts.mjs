// Where the compiler may have the wrong type for a value, because a snippet leaves things out.
import { SymbolFlags, ts, TypeFlags } from "./compiler.mjs";
import { ancestor, overloadsOf } from "./nodes.mjs";
import { alternativesOf } from "./options.mjs";

const MOST_STEPS = 30;

/** The modules of one program share it. */
export class Doubts {
  /** Names of variables, calls, and members that the code adds itself (as `.name`). */
  doubted = new Set();
  earlierTypes = new Map();

  constructor(declarations) {
    this.declarations = declarations;
    this.checker = declarations.checker;
  }

  /** After two kinds of `client`, a later block may mean either. */
  rememberVariables(file) {
    for (const { name } of file.statements
      .filter(ts.isVariableStatement)
      .flatMap((each) => [...each.declarationList.declarations])) {
      if (!ts.isIdentifier(name)) continue;
      const types = this.earlierTypes.get(name.text) ?? new Set();
      this.earlierTypes.set(name.text, types.add(this.checker.typeToString(this.checker.getTypeAtLocation(name))));
    }
  }

  /** Whether a value comes from a call that fits no overload well, or from a variable that holds several types. */
  isUnsure(node, member) {
    for (let step = 0; node && step < MOST_STEPS; step++) {
      if (ts.isIdentifier(node)) {
        if (this.doubted.has(node.text)) return true;
        node = this.valueOf(node, step === 0 && member);
        if (node === true) return true;
        continue;
      }
      if (ts.isCallExpression(node) && overloadsOf(node, this.checker).length > 1) {
        const isUntyped = (argument) => this.checker.getTypeAtLocation(argument).flags & TypeFlags.Any;
        if (this.doubted.has(node) && !this.returnsOneType(node)) return true;
        if (node.arguments.some(isUntyped) && this.anOverloadGives(node, member)) return true;
      }
      node = node.expression;
    }
    return false;
  }

  /** What a variable was given, or true if its declared type has the member and narrowing lost it. */
  valueOf(identifier, member) {
    let symbol = this.checker.getSymbolAtLocation(identifier);
    if (symbol?.flags & SymbolFlags.Alias && this.earlierTypes.get(identifier.text)?.size > 1) return true;
    if (symbol?.flags & SymbolFlags.Alias) symbol = this.checker.getAliasedSymbol(symbol);
    if (!symbol || this.declarations.releaseOf(symbol)) return undefined;
    if (member && alternativesOf(this.checker.getTypeOfSymbol(symbol)).some((type) => type.getProperty(member)))
      return true;
    const declaration = ancestor(
      symbol.valueDeclaration?.resolve(),
      (each) => !ts.isBindingElement(each) && !each.elements,
    );
    if (!declaration || !ts.isVariableDeclaration(declaration) || declaration.type) return undefined;
    return declaration.initializer ?? declaration.parent.parent.expression;
  }

  returnsOneType(call) {
    return (
      new Set(overloadsOf(call, this.checker).map((each) => this.checker.typeToString(each.getReturnType()))).size === 1
    );
  }

  anOverloadGives(call, member) {
    const results = overloadsOf(call, this.checker).map((each) => this.checker.getAwaitedType(each.getReturnType()));
    return results.flatMap((type) => (type ? alternativesOf(type) : [])).some((type) => type.getProperty(member));
  }
}
