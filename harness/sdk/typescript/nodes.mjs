// Questions about syntax nodes.
import { ts } from "./compiler.mjs";

export const isCall = (node) => ts.isCallExpression(node) || ts.isNewExpression(node);
export const isElement = (node) => ts.isJsxOpeningElement(node) || ts.isJsxSelfClosingElement(node);
export const isAssigned = (node) =>
  ts.isBinaryExpression(node.parent) &&
  node.parent.left === node &&
  node.parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
export const calleeOf = (call) => call.expression ?? call.tagName;
export const lastName = (node) => (node.name ?? node).text ?? "function";
export const leavesSomethingOut = (node) =>
  /(\/\/|\/\*)[^\n]*(\.\.\.|…)|[({,]\s*\/\*[^]*?\*\/\s*[)}]|[({]\s*\/\/.*\s*[)}]/.test(node.getText());

export function ancestor(node, test) {
  while (node && !test(node)) node = node.parent;
  return node;
}

/** The forms of the function or constructor that a call or a JSX element names. */
export function overloadsOf(call, checker) {
  const type = checker.getTypeAtLocation(calleeOf(call)).getNonNullableType();
  const constructs = ts.isNewExpression(call) || calleeOf(call).kind === ts.SyntaxKind.SuperKeyword;
  return constructs ? type.getConstructSignatures() : type.getCallSignatures();
}
