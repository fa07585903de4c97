// Evaluated in an empty QuickJS context. `start(job)` runs one script, and `finish()` says how it ended.
(() => {
  const { parse, stringify } = JSON;
  let ending = { thrown: "it returned a promise that never settles" };
  let lacked;

  // Node would have these. A script that uses one has no verdict here, even if it catches the error.
  const missing = (name) => {
    const refuse = () => {
      lacked ??= name;
      throw new ReferenceError(`${name} is not available`);
    };
    const get = (_, key) => (name === "require" && key === "main" ? undefined : refuse());
    return new Proxy(function () {}, { apply: refuse, construct: refuse, get });
  };
  const nodeOnly = `require process fetch Buffer URL URLSearchParams Intl TextEncoder TextDecoder crypto
    structuredClone setTimeout setInterval setImmediate __dirname __filename`;
  for (const name of nodeOnly.split(/\s+/)) globalThis[name] ??= missing(name);
  globalThis.console = new Proxy({}, { get: () => () => {} });
  globalThis.global = globalThis;

  const exported = ({ code, export: name }) => {
    const module = { exports: {} };
    new Function("module", "exports", code)(module, module.exports);
    const { exports } = module;
    const candidates = name ? [exports[name], exports.default?.[name]] : [exports, exports.default];
    const found = candidates.find((candidate) => typeof candidate === "function");
    if (!found) throw new Error(`it exports no ${name ? `function named ${name}` : "default function"}`);
    return found;
  };

  const run = async ({ script, output, context }) => {
    const call = script.file ? exported(script) : new Function("output", "context", script.code);
    return { json: stringify(await call(parse(output), context)) ?? "null" };
  };

  const failed = (error) => {
    const thrown = String(error);
    if (/^ReferenceError: could not load module/.test(thrown)) lacked ??= "import";
    // With no memory left for an error object, QuickJS throws null.
    return { thrown, exhausted: error === null || /^InternalError: (out of memory|string too long)/.test(thrown) };
  };

  globalThis.start = (job) => void run(parse(job)).catch(failed).then((result) => (ending = result));
  globalThis.finish = () => stringify({ ...ending, lacked });
})();
