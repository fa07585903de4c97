// Calls and literals that the compiler refused: a key that does not exist, or an argument that is missing.
import { SymbolFlags, ts, TypeFlags } from "./compiler.mjs";
import { nameOf, signaturesOf } from "./declarations.mjs";
import { ancestor, calleeOf, isCall, isElement, lastName, leavesSomethingOut, overloadsOf } from "./nodes.mjs";
import { alternativesOf, keyOf, shapesOf, unknownKeys } from "./options.mjs";

export class Calls {
  constructor(declarations, doubts, report) {
    Object.assign(this, { declarations, doubts, report, checker: declarations.checker });
  }

  badCall(call) {
    const given = isElement(call) ? [call.attributes] : [...(call.arguments ?? [])];
    const signatures = overloadsOf(call, this.checker);
    const nodes = signatures.map((each) => each.declaration?.resolve());
    if (!signatures.length || given.some(ts.isSpreadElement) || this.doubts.isUnsure(calleeOf(call).expression, ""))
      return;
    const release = signatures.map((each) => this.declarations.releaseAt(each.declaration?.path)).find(Boolean);
    const details = { owner: lastName(calleeOf(call)), signature: signaturesOf(nodes) };
    const fitting = isElement(call) ? signatures : signatures.filter((_, index) => takes(nodes[index], given.length));
    if (!fitting.length) return this.wrongCount(call, given.length, nodes, release, details);
    given.forEach((argument, index) => {
      const types = this.parameterTypes(call, fitting, index);
      const hasBadKeys = this.badKeys(argument, types, isElement(call) && details.owner);
      if (!hasBadKeys && ts.isObjectLiteralExpression(argument)) this.missingKey(argument, types, release, details);
    });
  }

  /** A generic options type, such as `Options & ToolsOf<T>`, shows its keys only once the call has filled in `T`. */
  parameterTypes(call, signatures, index) {
    const declared = signatures.map((each) => this.checker.getParameterType(each, index));
    const isPartlyGeneric = (type) => type.isIntersectionType() && !shapesOf([type]);
    const alternatives = declared.flatMap(alternativesOf);
    const resolved = alternatives.some(isPartlyGeneric) && this.checker.getResolvedSignature(call);
    if (!resolved) return declared;
    const known = (type) => (isPartlyGeneric(type) ? type.getTypes().filter((part) => shapesOf([part])) : [type]);
    return [
      this.checker.getParameterType(resolved, index),
      ...(signatures.length > 1 ? alternatives.flatMap(known) : []),
    ];
  }

  wrongCount(call, count, nodes, release, details) {
    if (leavesSomethingOut(call)) return;
    const place = calleeOf(call).name ?? call;
    const needed = nodes.map(requiredParameters).sort((a, b) => a.length - b.length)[0];
    const missing = needed[count];
    if (!missing)
      return this.report(place, "call", details.owner, release, { signature: details.signature, javaScriptRuns: true });
    const type = this.checker.getTypeAtLocation(missing);
    const mayBeUndefined =
      type.flags & (TypeFlags.Any | TypeFlags.Unknown | TypeFlags.Void | TypeFlags.Instantiable) ||
      /\b(undefined|void)\b/.test(missing.getText());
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
      if (!shape || shapes.some((each) => this.declarations.subtypeHas(each, key) && this.isPolymorphic(each)))
        continue;
      this.report(property, "keyword", key, this.declarations.releaseOfType(shape), {
        owner:
          (property.parent === node && ownerName) ||
          nameOf(shape, shape) ||
          lastName(calleeOf(ancestor(node, isCall) ?? { expression: {} })),
        scope: this.declarations.scope(shapes.map((each) => each.id).join(), () =>
          shapes.flatMap((each) => each.getProperties()),
        ),
        javaScriptRuns: true,
      });
    }
    return any;
  }

  /** A base with a required tag, such as `kind`, stands for all its subtypes. A base of options does not. */
  isPolymorphic(shape) {
    return shape
      .getProperties()
      .some((each) => !(each.flags & SymbolFlags.Optional) && /(kind|type|role)$/i.test(each.name));
  }

  missingKey(literal, types, release, details) {
    const keys = literal.properties.map(keyOf);
    const shapes = shapesOf(types);
    if (!shapes?.length || keys.includes(undefined) || leavesSomethingOut(literal)) return;
    if (shapes.some((shape) => shape.getSymbol()?.flags & SymbolFlags.Class)) return;
    const lacks = (shape) =>
      shape
        .getProperties()
        .filter(
          (each) =>
            !(each.flags & SymbolFlags.Optional) && !keys.includes(each.name) && this.declarations.releaseOf(each),
        );
    const [first, ...others] = shapes.map(lacks);
    const missing = first.find(({ name }) => others.every((symbols) => symbols.some((each) => each.name === name)));
    if (missing) {
      const signature = this.declarations.signatureOf(missing);
      this.report(literal, "argument", missing.name, release, {
        owner: details.owner,
        signature,
        javaScriptRuns: true,
      });
    }
  }
}

const parametersOf = (declaration) => [...(declaration?.parameters ?? [])].filter((each) => each.name.text !== "this");

const requiredParameters = (declaration) =>
  parametersOf(declaration).filter((each) => !(each.questionToken || each.initializer || each.dotDotDotToken));

function takes(declaration, count) {
  const parameters = parametersOf(declaration);
  const hasRoom = count <= parameters.length || parameters.some((each) => each.dotDotDotToken);
  return !declaration || (hasRoom && count >= requiredParameters(declaration).length);
}
