import type { Compiler } from "./compiler.js";
import { hasDecimals } from "./decimals.js";
import { codeOf, functionName, itemsOf, withoutComments } from "./text.js";

/** Searched before MiniZinc's own library. */
export const LIBRARY_FOLDER = "library";

const INCLUDE = /\binclude\s*"([\w./-]+)"/g;
/** Optional values, reals, set variables and arrays of three dimensions or more. */
const RARE_TYPE = /\bopt\b|\bfloat\b|var set\b|int, int, int/;
/** The library reads its own settings with these. */
const ALWAYS_NEEDED = /\b(?:absent|occurs|deopt)\(opt /;
/** The compiler wants its own declarations to stay. These others go with their definitions. */
const NEEDS_DEFINITION = /^predicate (?:fzn|array_var)_|reverse_map_var_opt|\b(?:min|max)\(var set/;
/** These are defined for optional values alone, and are kept for plain ones. */
const ONLY_OPTIONAL =
  /^(?:function (?:var )?int: count(?:_eq)?|predicate (?:count|analyse_all_different))\([^,]* opt \$\$E/;

/** Neither Gecode nor Chuffed takes a variable exponent. */
const POWER = `predicate int_pow(var int: x, var int: y, var int: z) = z = array2d(lb(x)..ub(x), lb(y)..ub(y),
  [if a = 0 /\\ b < 0 then 0 else pow(a, b) endif | a in lb(x)..ub(x), b in lb(y)..ub(y)])[x, y];`;

type LibraryFile = ReturnType<typeof parse>;
export type Library = Awaited<ReturnType<typeof loadLibrary>>;

const includesOf = (text: string): string[] => Array.from(text.matchAll(INCLUDE), ([, name = ""]) => name);

/**
 * Reading its library is most of MiniZinc's time on a small model, and the abridged one takes half as long. A model
 * that turns out to need what it lacks fails to compile, and is then given the whole.
 */
export const suitsAbridged = (model: string): boolean => !hasDecimals(model) && !/\bopt\b|<>|var\s+set\b/.test(model);

function isCommon(item: string): boolean {
  const [signature = "", body] = codeOf(item).split(" = ");
  const isBare = !body && !NEEDS_DEFINITION.test(item);
  return !functionName(item) || isBare || !RARE_TYPE.test(signature) || ALWAYS_NEEDED.test(signature);
}

function parse(source: string) {
  const text = withoutComments(source).replace(/\s+/g, " ");
  const items = itemsOf(text).filter((item) => !item.startsWith("include"));
  const joined = (kept: string[]) => kept.map((item) => `${item};\n`).join("");
  const plain = items.map((item) => (ONLY_OPTIONAL.test(item) ? item.replaceAll(" opt ", " ") : item));
  return {
    includes: includesOf(text),
    functions: items.flatMap((item) => functionName(item) ?? []),
    whole: joined(items),
    /** Without the definitions for rare types, which are most of the text. */
    abridged: joined(plain.filter(isCommon)),
  };
}

export async function loadLibrary(compiler: Compiler) {
  const parsed = new Map<string, LibraryFile | undefined>();
  async function read(path: string): Promise<LibraryFile | undefined> {
    const store = (source?: string | null) => parsed.set(path, source ? parse(source) : undefined);
    if (!parsed.has(path)) await compiler({ readStdlibFiles: [path] }, ({ files }) => store(files?.[path]));
    return parsed.get(path);
  }

  /** These files and all that they include, by name. */
  async function gather(roots: string[], folder: string) {
    const names = new Set(roots);
    const files = new Map<string, LibraryFile>();
    for (const name of names) {
      const file = (await read(`${folder}/${name}`)) ?? (await read(`std/${name}`));
      if (file) files.set(name, file);
      for (const included of file?.includes ?? []) names.add(included);
    }
    return files;
  }

  const globals = new Map<string, Set<string>>();
  for (const [file, { functions }] of await gather(["globals.mzn"], "std")) {
    if (file.startsWith("fzn_")) continue;
    for (const name of functions) globals.set(name, (globals.get(name) ?? new Set()).add(file));
  }

  return {
    isGlobal: (name: string) => globals.has(name),
    /** The files that give a model the global constraints that it calls, from a solver's folder. */
    async filesFor(model: string, folder: string, isAbridged: boolean) {
      const called = new Set(model.match(/\b[a-z]\w*(?=\s*[(`])/g));
      const needed = [...called].flatMap((name) => [...(globals.get(name) ?? [])]);
      const power = folder !== "linear" && /\bpow\b|\^/.test(model) ? POWER : "";
      const replaced = ["solver_redefinitions.mzn", ...includesOf(model).filter((name) => name !== "globals.mzn")];
      const all = await gather(["stdlib.mzn", ...replaced, ...needed], folder);
      // One file without comments is read sooner than the hundreds that it stands for.
      const files = {
        ...Object.fromEntries(replaced.filter((name) => all.has(name)).map((name) => [name, ""])),
        "globals.mzn": power,
        "stdlib.mzn": Array.from(all.values(), (file) => (isAbridged ? file.abridged : file.whole)).join(""),
      };
      return Object.fromEntries(Object.entries(files).map(([name, text]) => [`${LIBRARY_FOLDER}/${name}`, text]));
    },
  };
}
