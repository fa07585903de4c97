// Reads `job` and writes `report.json`; see ../compilers.py. Answers exist only in the compiler's memory.
import fs from "node:fs";
import path from "node:path";
import {
  API,
  JsxEmit,
  ModuleDetectionKind,
  ModuleKind,
  ModuleResolutionKind,
  ScriptTarget,
  typeRoots,
} from "./compiler.mjs";
import { Declarations } from "./declarations.mjs";
import { Doubts } from "./doubts.mjs";
import { modulesOf } from "./modules.mjs";
import { Problems } from "./problems.mjs";

const OPTIONS = {
  target: ScriptTarget.ESNext,
  module: ModuleKind.Preserve,
  moduleResolution: ModuleResolutionKind.Bundler,
  moduleDetection: ModuleDetectionKind.Force,
  customConditions: ["node"],
  jsx: JsxEmit.Preserve,
  allowJs: true,
  checkJs: true,
  strict: false,
  experimentalDecorators: true,
  resolveJsonModule: true,
  skipLibCheck: true,
  noEmit: true,
  types: ["node"],
  typeRoots,
};
const ROOT = path.resolve("/harness-answers").replaceAll("\\", "/");
const CHANGES_OTHER_FILES = /\bdeclare\s+(module|global)\b|\/\/\/\s*<reference/;

const job = JSON.parse(fs.readFileSync("job", "utf8"));
const api = new API({ cwd: process.cwd() });
const declarations = new Declarations(job.modules, job.packages);

// Only the packages that the skill names can be imported. The reader may have any version of the others.
const symlinks = Object.fromEntries(
  job.packages
    .flatMap((name) => [name, `@types/${name.replace(/^@(.*)\//, "$1__")}`])
    .filter((name) => fs.existsSync(`${job.modules}/${name}`))
    .map((name) => [`${ROOT}/node_modules/${name}`, { target: `${job.modules}/${name}`, host: true }]),
);

// One package may add to another's types, which must not depend on what else the batch imports.
const everyPackage = { path: `${ROOT}/packages.ts`, text: job.packages.map((name) => `import "${name}";`).join("\n") };

function compile(modules, compilerOptions, read) {
  const files = Object.fromEntries(modules.map((module) => [module.path, module.text]));
  const snapshot = api.createSnapshot({
    fileSystem: { kind: "layer", files, symlinks },
    createPrograms: [{ rootFiles: Object.keys(files), compilerOptions }],
  });
  read(snapshot.operation.createdPrograms[0]);
  snapshot.dispose();
}

const parse = (modules, read) => compile(modules, { ...OPTIONS, noLib: true, noResolve: true, types: [] }, read);
const programs = modulesOf(job.programs, ROOT, parse).map((modules) => ({ modules, problems: [] }));
const isApart = (program) => program.modules.some((module) => CHANGES_OTHER_FILES.test(module.text));

for (const batch of [programs.filter((each) => !isApart(each)), ...programs.filter(isApart).map((each) => [each])]) {
  const modules = batch.flatMap((program) => program.modules);
  if (!modules.length) continue;
  compile([everyPackage, ...modules], OPTIONS, (compiled) => {
    declarations.use(compiled.getProject());
    for (const program of batch) {
      const doubts = new Doubts(declarations);
      for (const module of program.modules) {
        const { found, skipped, file } = new Problems(module, declarations, doubts).read();
        if (module !== program.modules.at(-1)) doubts.rememberVariables(file);
        program.problems.push(...found);
        program.skipped ??= skipped;
      }
    }
  });
}
api.close();

const results = programs.map(({ problems, skipped }) => ({ problems, skipped }));
fs.writeFileSync("report.json", JSON.stringify({ programs: results, scopes: declarations.scopes }));
