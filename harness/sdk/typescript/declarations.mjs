// What the packages declare: which package a type comes from, its names, and their signatures.
import fs from "node:fs";
import { createRequire } from "node:module";
import { SymbolFlags, ts } from "./compiler.mjs";

const PACKAGE_FOLDER = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/;
const PLATFORM = new Set(["@types/node", "undici-types"]);
const NAMED = SymbolFlags.Class | SymbolFlags.Interface | SymbolFlags.Module | SymbolFlags.Enum;
const MOST_OVERLOADS = 3;
const LONGEST_SIGNATURE = 700;

export class Declarations {
  scopes = [];

  constructor(modules, packages) {
    this.modules = modules;
    this.packages = packages;
    this.releases = new Map();
  }

  use(project) {
    this.program = project.program;
    this.checker = project.checker;
    this.scopeNumbers = new Map();
  }

  /** The package that holds a file. The language's library, Node and the answers have none. */
  releaseAt(path) {
    const folder = path?.match(PACKAGE_FOLDER)?.[0];
    if (!folder?.toLowerCase().startsWith(this.modules.toLowerCase())) return undefined;
    if (!this.releases.has(folder)) this.releases.set(folder, this.#release(folder));
    return this.releases.get(folder);
  }

  releaseOf(symbol) {
    return symbol?.declarations.map((each) => this.releaseAt(each.path)).find(Boolean);
  }

  /** The package that decides which members a type has. There is none if the answer has a say in that. */
  releaseOfType(type) {
    const parts = type.isIntersectionType() ? type.getTypes() : [type];
    if (parts.some((part) => part.getSymbol()?.name === "globalThis")) return undefined;
    const symbol = type.getSymbol();
    if (symbol?.flags & NAMED) {
      const isAugmented = symbol.declarations.some(({ path }) => !isOwn(path) && !this.releaseAt(path));
      return isAugmented ? undefined : this.releaseOf(symbol);
    }
    const members = type.getApparentProperties();
    if (members.some((each) => each.declarations.some(({ path }) => isOwn(path)))) return undefined;
    const releases = members.map((each) => this.releaseOf(each)).filter(Boolean);
    return releases.find((each) => this.packages.includes(each.package)) ?? releases[0];
  }

  /** The package of an import such as `pg/lib/client`, if the skill names it. */
  releaseOfImport(specifier) {
    const name = this.packages.find((each) => specifier === each || specifier.startsWith(`${each}/`));
    return name && this.releaseAt(`${this.modules}/${name}/`);
  }

  /** Types from @types are not the authors' own. A name that the package's code mentions may exist in spite of them. */
  typesMayLack(name, release) {
    if (!release.hasBorrowedTypes) return false;
    const folder = `${this.modules}/${release.package}`;
    release.words ??= new Set(
      fs
        .readdirSync(folder, { recursive: true })
        .filter((path) => /\.[cm]?js$/.test(path) && fs.statSync(`${folder}/${path}`).isFile())
        .flatMap((path) => fs.readFileSync(`${folder}/${path}`, "utf8").match(/[\w$]+/g) ?? []),
    );
    return release.words.has(name);
  }

  nodeFinds(specifier) {
    try {
      return Boolean(createRequire(this.modules).resolve(specifier));
    } catch {
      return false;
    }
  }

  /** The number of a scope that holds these symbols. `key` tells the same scope again. */
  scope(key, symbols) {
    return this.#numbered(key, () =>
      symbols()
        .filter(isPublic)
        .map((each) => [each.name, this.signatureOf(each)]),
    );
  }

  /** A member may have moved to a part of its owner, as `createThread` did to `threads.create`. */
  scopeOfMoved(name, owner) {
    const moved = owner.getProperties().flatMap((part) => {
      const type = this.checker.getTypeOfSymbol(part);
      if (!type.isObjectType() || !this.releaseOf(type.getSymbol()) || !isPublic(part)) return [];
      const noun = part.name.replace(/s$/, "").replace(/^./, (letter) => letter.toUpperCase());
      const short = name.split(`${noun}s`).join("").split(noun).join("");
      const member = type.getProperty(name) ?? type.getProperty(short);
      return member && isPublic(member) ? [[`${part.name}.${member.name}`, this.signatureOf(member)]] : [];
    });
    return moved.length ? this.#numbered(moved.join(), () => moved) : undefined;
  }

  scopeOfModules({ package: name }) {
    return this.#numbered(name, () => {
      const paths = Object.keys(manifestIn(`${this.modules}/${name}`).exports ?? {});
      const modules = paths.filter((each) => /^\.\/[^*.]+$/.test(each)).map((each) => name + each.slice(1));
      return [name, ...modules].map((each) => [each, ""]);
    });
  }

  signatureOf(symbol) {
    if (symbol.flags & SymbolFlags.Alias) symbol = this.checker.getAliasedSymbol(symbol);
    return signaturesOf(symbol.declarations.slice(0, MOST_OVERLOADS).map((each) => each.resolve()));
  }

  /** Whether a type that extends this one has the member. */
  subtypeHas(type, member) {
    const symbol = type.getSymbol();
    const release = this.releaseOf(symbol);
    if (!release) return false;
    const heirs = (release.heirs ??= this.#heirs(release));
    const family = new Set([symbol.name]);
    for (const name of family) {
      for (const heir of heirs.get(name) ?? []) {
        if (heir.members.includes(member)) return true;
        family.add(heir.name);
      }
    }
    return false;
  }

  #heirs(release) {
    const heirs = new Map();
    const visit = (node) => {
      if (ts.isModuleDeclaration(node) || ts.isModuleBlock(node)) node.forEachChild(visit);
      for (const base of (node.heritageClauses ?? []).flatMap((clause) => [...clause.types])) {
        const name = base.getText().split("<")[0].split(".").at(-1);
        if (!heirs.has(name)) heirs.set(name, []);
        heirs.get(name).push({ name: node.name?.text, members: node.members.map((each) => each.name?.text) });
      }
    };
    for (const path of this.program.getSourceFileNames()) {
      if (this.releaseAt(path) === release) this.program.getSourceFile(path).forEachChild(visit);
    }
    return heirs;
  }

  #numbered(key, entries) {
    if (!this.scopeNumbers.has(key)) this.scopeNumbers.set(key, this.scopes.push(Object.fromEntries(entries())) - 1);
    return this.scopeNumbers.get(key);
  }

  #release(folder) {
    const { name, version } = manifestIn(folder);
    if (PLATFORM.has(name)) return undefined;
    const typed = name.match(/^@types\/(.*)/)?.[1].replace(/(.*)__/, "@$1/");
    if (!typed || !fs.existsSync(`${this.modules}/${typed}`)) return { package: name, version };
    return { package: typed, version: manifestIn(`${this.modules}/${typed}`).version, hasBorrowedTypes: true };
  }
}

/** The first name among these types that would tell a reader something. */
export function nameOf(...types) {
  const names = types.map((type) => (type.getAliasSymbol() ?? type.getSymbol())?.name);
  return names.find((name) => name && !/^([_"]|(Omit|Pick|Partial|Required|Readonly|default)$)/.test(name));
}

export function signaturesOf(nodes) {
  const texts = nodes.filter(Boolean).map((node) => {
    if (ts.isSourceFile(node)) return "";
    if (ts.isModuleDeclaration(node)) return `namespace ${node.name.text}`;
    if (!ts.isClassDeclaration(node)) return textOf(node);
    const constructors = node.members.filter(ts.isConstructorDeclaration).slice(0, MOST_OVERLOADS);
    return `class ${node.name?.text}${constructors.length ? ` { ${constructors.map(textOf).join("; ")} }` : ""}`;
  });
  return texts.filter(Boolean).join("; ").slice(0, LONGEST_SIGNATURE);
}

const textOf = (node) =>
  node
    .getText()
    .replace(/\/\*[^]*?\*\/|^(export |declare |default )+|[;,]$/g, "")
    .replace(/\s+/g, " ");

const isOwn = (path) => !path.includes("/node_modules/");

const manifestIn = (folder) => JSON.parse(fs.readFileSync(`${folder}/package.json`, "utf8").replace(/^\uFEFF/, ""));

function isPublic(symbol) {
  if (!/^[A-Za-z$]/.test(symbol.name) || ["prototype", "default"].includes(symbol.name)) return false;
  const handle = symbol.declarations[0];
  if (handle && /\/lib\.[\w.]+\.d\.ts$/.test(handle.path)) return false;
  const hidden = [ts.SyntaxKind.PrivateKeyword, ts.SyntaxKind.ProtectedKeyword];
  return !handle?.resolve()?.modifiers?.some((modifier) => hidden.includes(modifier.kind));
}
