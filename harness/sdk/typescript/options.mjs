// The keys of an object literal, against every type that its place accepts.
// The compiler names only the first bad key, of the last overload, and none where a value has the wrong type.
import { ts, TypeFlags } from "./compiler.mjs";

const TAKES_ANY_KEY = TypeFlags.Any | TypeFlags.Unknown | TypeFlags.NonPrimitive | TypeFlags.Instantiable;

export const alternativesOf = (type) => (type.isUnionType() ? type.getTypes() : [type]);
export const keyOf = (property) =>
  property.name && !ts.isComputedPropertyName(property.name) ? property.name.text : undefined;

/** The object types among `types`, or undefined if one of them takes any object. */
export function shapesOf(types) {
  const shapes = [];
  for (const type of types.flatMap(alternativesOf)) {
    const parts = type.isIntersectionType() ? type.getTypes() : [type];
    if (parts.some((part) => part.flags & TAKES_ANY_KEY)) return undefined;
    const isList = type.getNumberIndexType() && type.getProperty("length");
    if (isList || !parts.every((part) => part.isObjectType())) continue;
    if (type.getProperties().length || type.getIndexInfos().length) shapes.push(type);
    else if (!type.getCallSignatures().length && !type.getConstructSignatures().length) return undefined;
  }
  return shapes;
}

/** `{ type: "function" }` means the shapes with that very `type`, if there are any. */
function withTagOf(literal, shapes, checker) {
  for (const property of shapes.length > 1 ? literal.properties : []) {
    if (!property.initializer || !ts.isStringLiteral(property.initializer) || !keyOf(property)) continue;
    const tags = shapes.map((shape) => checker.getTypeOfPropertyOfType(shape, keyOf(property)));
    const tagged = shapes.filter((_, index) => tags[index]?.value === property.initializer.text);
    if (tagged.length && tags.every(Boolean)) return tagged;
  }
  return shapes;
}

/** Each property that no accepted type has, with those types, at any depth. */
export function* unknownKeys(node, types, checker) {
  if (ts.isArrayLiteralExpression(node)) {
    const all = types.flatMap(alternativesOf);
    if (all.some((type) => type.flags & TAKES_ANY_KEY)) return;
    const items = all.map((type) => type.isObjectType() && type.getNumberIndexType()).filter(Boolean);
    for (const element of node.elements) yield* unknownKeys(element, items, checker);
  }
  const all = ts.isObjectLiteralExpression(node) || ts.isJsxAttributes(node) ? shapesOf(types) : undefined;
  if (!all?.length) return;
  const shapes = withTagOf(node, all, checker);
  for (const property of node.properties) {
    const key = keyOf(property);
    if (key === undefined || (ts.isJsxAttribute(property) && /-|^(key|ref)$/.test(key))) continue;
    const accepted = shapes.flatMap((shape) => {
      const type = checker.getTypeOfPropertyOfType(shape, key);
      return type ? [type] : shape.getIndexInfos().map((index) => index.valueType);
    });
    const value = property.initializer;
    if (!accepted.length) yield { property, key, shapes };
    else if (value) yield* unknownKeys((ts.isJsxExpression(value) && value.expression) || value, accepted, checker);
  }
}
