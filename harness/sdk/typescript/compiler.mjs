// Our own copy of TypeScript, from the folder named on the command line.
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";

// TypeScript's own API calls this.
if (!process.getBuiltinModule) {
  console.error("the check needs Node 20.16 or newer");
  process.exit(69);
}

const folder = process.argv[2];
const load = (name) => import(pathToFileURL(createRequire(path.join(folder, "package.json")).resolve(name)));

export const ts = await load("typescript/ast");
export const {
  API,
  JsxEmit,
  ModuleDetectionKind,
  ModuleKind,
  ModuleResolutionKind,
  ScriptTarget,
  SymbolFlags,
  TypeFlags,
} = await load("typescript/sync");
export const typeRoots = [path.join(folder, "node_modules", "@types")];
