// Makes a module of each code block. It imports the names of earlier blocks at its end, so no line moves.
import { ts } from "./compiler.mjs";

const CLASS = "class _ {";
const FORMS = [
  { jsx: "", before: "", after: "" },
  { jsx: "x", before: "", after: "" },
  { jsx: "x", before: CLASS, after: "\n}" },
];

/** For each program, its modules. `parse(modules, read)` calls `read` with a program that is only parsed. */
export function modulesOf(programs, root, parse) {
  const all = programs.map((blocks, number) =>
    blocks.map((block, index) => ({ ...block, block: index, stem: `${root}/${number}/_${index}` })),
  );
  let waiting = all.flat();
  // Where no form parses, the plain one is checked as far as it goes.
  for (const [round, form] of [...FORMS, FORMS[0]].entries()) {
    if (!waiting.length) break;
    for (const block of waiting) block.module = inForm(block, form, round);
    parse(
      waiting.map((block) => block.module),
      (program) => {
        waiting = waiting.filter((block) => {
          if (round < FORMS.length && program.getSyntacticDiagnostics(block.module.path).some(isUnparsed)) return true;
          block.parts = splitAtRedeclarations(block.module, program.getSourceFile(block.module.path));
        });
      },
    );
  }
  return all.map((blocks) => linked(blocks.flatMap((block) => block.parts)));
}

// From 8000 on, the complaint is of TypeScript's syntax in a JavaScript file.
const isUnparsed = (diagnostic) => diagnostic.code < 8000 || diagnostic.code >= 9000;

function inForm({ text, isJavaScript, block, stem }, { jsx, before, after }, round) {
  text = withDefaultImports(text.replaceAll("@ts-nocheck", "           "));
  const at = before ? [...text.matchAll(/^import\b[^"']*["'].*\n/gm)].reduce((_, m) => m.index + m[0].length, 0) : 0;
  return {
    path: `${stem}_${round}.${isJavaScript ? "js" : "ts"}${jsx}`,
    text: text.slice(0, at) + before + text.slice(at) + after,
    end: text.length + before.length,
    wrapper: { at, length: before.length },
    isJavaScript,
    block,
  };
}

/** Many packages declare a default export for the class that `require` returns, which would then be unchecked. */
function withDefaultImports(text) {
  return text.replace(/^(?:const|let|var) ([\w$]+) = require\((["'][^"'\n]+["'])\)(?=;|$)/gm, (line, name, source) =>
    text.includes(`new ${name}(`) ? `import ${name} from ${source}`.padEnd(line.length) : line,
  );
}

/** Documents often declare `client` twice in one block, and the compiler would keep the first. */
function splitAtRedeclarations(module, file) {
  const parts = [{ start: 0, names: new Set(), values: new Set() }];
  for (const statement of file.statements) {
    const names = namesDeclaredBy(statement);
    const isValue = ts.isVariableStatement(statement) || ts.isImportDeclaration(statement);
    if (isValue && names.some((name) => parts.at(-1).values.has(name))) {
      parts.push({ start: statement.pos, names: new Set(), values: new Set() });
    }
    for (const name of names) {
      parts.at(-1).names.add(name);
      if (isValue) parts.at(-1).values.add(name);
    }
  }
  return parts.map(({ start, names }, index) => {
    const text = module.text.slice(0, start).replace(/[^\n]/g, " ") + module.text.slice(start, parts[index + 1]?.start);
    const path = module.path.replace(/\.\w+$/, `_${index}$&`);
    return { ...module, path, text, names, end: Math.min(module.end, text.length) };
  });
}

function namesDeclaredBy(node) {
  if (!node) return [];
  if (ts.isIdentifier(node)) return node.text ? [node.text] : [];
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.flatMap(namesDeclaredBy);
  if (ts.isImportDeclaration(node)) {
    return [node.importClause?.name, node.importClause?.namedBindings].flatMap(namesDeclaredBy);
  }
  return node.elements ? node.elements.flatMap(namesDeclaredBy) : namesDeclaredBy(node.name);
}

function linked(modules) {
  const homes = new Map();
  for (const module of modules) {
    const borrowed = [...new Set(module.text.match(/[\w$]+/g))].filter(
      (name) => !module.names.has(name) && homes.has(name),
    );
    module.text += "\n;";
    for (const name of borrowed) {
      const home = homes.get(name);
      home.text += `\nexport { ${name} as $${name} };`;
      module.text += `\nimport { $${name} as ${name} } from "./${home.path.split("/").at(-1)}";`;
    }
    for (const name of module.names) homes.set(name, module);
  }
  return modules;
}
