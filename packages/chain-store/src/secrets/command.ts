import { isHarmless, isName, isPath, isSurePlaceholder, type MaskOptions, namesCredential } from "./harmless.js";
import { MASK, maskShapes } from "./shapes.js";

/** A separator, a redirection, or a word with its quotes. A quote that is never closed runs to the end. */
const TOKEN = /&&|\|\||[\d&]?[<>]+&?|[;|&\n()]|(?:'[^']*'?|"(?:[^"\\]|\\.)*"?|\\.|[^\s;|&()<>'"\\])+/gs;
const SEPARATOR = /^(?:&&|\|\||[;|&\n()])$/;
const ASSIGNMENT = /^((?:--?|\/|\$env:)?[A-Za-z_][\w.:-]{0,80}(?:==?|>=)|\/[a-z]{1,20}:)(.*)$/s;
const QUOTED = /^(["'])(.*)\1$/s;
const URL = /^([a-z][\w+:]{1,20}:\/\/)(?:([^/]*)@)?([\w.-]*(?::\d{1,5})?)(?=$|[/?])([^?]*)(\?.*)?$/is;

/** After these comes a program, a script's name or a module. */
const RUNS_NEXT = /^(?:sudo|env|time|timeout|xargs|nohup|do|then|else|if|npx|bunx|uvx|dlx|run|exec|-m|which)$/;
const PACKAGE_MANAGER = /^(?:pip[\d.x]*|uv|poetry|conda|[pc]?npm|yarn|bun|apt(?:-get)?|apk|dnf|brew|cargo|gem|go)$/;
const INSTALLS = /^(?:install|uninstall|add|i|get|--with)$/;
const PACKAGE = /^@?[a-z][a-z_./-]*\d{0,2}(?:[._-][a-z]+\d?)*(?:\[[a-z,-]+\])?(?:[@=<>~^]{1,2}[\w.*^~]{1,12})?$/i;
/** Their flags are whole words after one dash. Elsewhere such a word may be a letter with its value glued on. */
const SINGLE_DASH_PROGRAM = /^(?:go|find|java|javac|mvnw?|gcc|g\+\+|cc|clang|cmake|xcodebuild|terraform|pwsh)$/;
const PRINTS = /^(?:echo|printf|yes)$/;

const MAX_VALUE_LENGTH = 500;

/** What the words so far say of the next one. Once it is `guarded`, even a short or familiar word may be a credential. */
const newPosition = () => ({ program: "", previous: "", expectsProgram: true, installs: false, guarded: false });
type Position = ReturnType<typeof newPosition>;

/** Keeps a command's programs, flags, numbers, paths and short or familiar words, and puts `MASK` for the rest. */
export function maskCommand(command: string, options: MaskOptions = {}): string {
  const text = maskShapes(command);
  let position = newPosition();
  return text.replace(TOKEN, (token, at: number) => {
    if (SEPARATOR.test(token)) {
      // An unquoted password may hold a separator, and a here-document's lines are no commands.
      const continues = token === "\n" ? position.previous === "<<" : /\S/.test(text[at + token.length] ?? " ");
      if (token !== "\n" || !continues) position = { ...newPosition(), guarded: continues && position.guarded };
      return token;
    }
    if (position.previous === "<<") {
      position.guarded ||= namesCredential(token);
      return maskValue(token, options, position.guarded);
    }
    // What is fed to a program is how a password is kept off its command line.
    position.guarded ||= position.previous === "<<<" || (PRINTS.test(position.previous) && feedsProgram(text, at));
    const masked = maskWord(token, position, options);
    advance(position, token);
    return masked;
  });
}

const feedsProgram = (text: string, at: number): boolean =>
  /^[^\n;&]{0,300}?(?:\|(?!\|)|>)/.test(text.slice(at, at + 302));

function advance(position: Position, word: string): void {
  const isSetting = ASSIGNMENT.test(word);
  const isPrefix = isSetting || /^[-\d]/.test(word);
  if (position.expectsProgram && !isPrefix) position.program = word.split(/[/\\]/).at(-1) ?? "";
  position.expectsProgram = RUNS_NEXT.test(word) || (position.expectsProgram && (isSetting || /^\d/.test(word)));
  position.installs ||= INSTALLS.test(word) && PACKAGE_MANAGER.test(position.program);
  // `NAME=value` has had its value. `--user=me` may still be followed by a password.
  position.guarded ||= namesCredential(word.split("=")[0] ?? "") && !(isSetting && position.expectsProgram);
  position.previous = word;
}

function maskWord(word: string, position: Position, options: MaskOptions): string {
  const { program, previous, expectsProgram, installs, guarded } = position;
  const [, quote, quoted = ""] = QUOTED.exec(word) ?? [];
  if (quote && /^-l?c$/.test(previous) && /sh$/.test(program)) return quote + maskCommand(quoted, options) + quote;
  if (/^-/.test(word) && !ASSIGNMENT.test(word)) return maskFlag(word, program, options);
  if (expectsProgram && !guarded && isName(word) && !/[a-z]\d{3}|\d[a-z]{2}.*\d/i.test(word)) return word;
  if (installs && PACKAGE.test(quoted || word) && (previous === "--user" || !namesCredential(previous))) return word;
  const isEnvironment = /conda$|mamba$/.test(program) && /^(?:activate|-n|--name)$/.test(previous);
  if (isEnvironment && !guarded && isName(word)) return word;
  const isSubcommand = previous.endsWith(program) && !previous.includes(".") && !PRINTS.test(program);
  if (isSubcommand && /^[a-z][a-z:_-]{0,24}$/.test(word) && !guarded) return word;
  const isPassword = /^-[pP]$/.test(previous) && !/^[\d:]{1,11}$/.test(word) && !options.isKnown?.(word);
  return maskValue(word, options, guarded || (isPassword && !/^(?:mkdir|cargo|tsc|pytest)$/.test(program)));
}

function maskFlag(flag: string, program: string, options: MaskOptions): string {
  const isWords = /^--/.test(flag) || /^-[DW]/.test(flag) || SINGLE_DASH_PROGRAM.test(program);
  if (isWords ? isName(flag) && !/[a-z]\d{3}/i.test(flag) : /^-(?:[^pP]\w{0,3}|[pP]\w?)?$/.test(flag)) return flag;
  return flag.slice(0, 2) + maskValue(flag.slice(2), options, /^-[pP]/.test(flag));
}

/** A value, which may be quoted, a URL, or itself a `name=value`. */
export function maskValue(value: string, options: MaskOptions, guarded = false): string {
  if (value.length > MAX_VALUE_LENGTH) return MASK;
  const [, quote, quoted] = QUOTED.exec(value) ?? [];
  if (quote && quoted !== undefined) return quote + maskValue(quoted, options, guarded) + quote;

  const [, scheme, user, host = "", path = "", query] = (value.includes("://") && URL.exec(value)) || [];
  if (scheme && !/\s/.test(value)) {
    const login = user === undefined ? "" : `${user === "git" || isSurePlaceholder(user) ? user : MASK}@`;
    const isPlainPath = path === "" || isPath(path);
    return scheme + login + host + (isPlainPath ? path : `/${MASK}`) + (query ? `?${MASK}` : "");
  }

  const [, name, assigned = ""] = ASSIGNMENT.exec(value) ?? [];
  const isSetting = name && isName(name.replace(/[=>]+$/, "")) && !/^=*$/.test(assigned);
  if (isSetting && (!guarded || name.startsWith("-") || namesCredential(name))) {
    return name + maskValue(assigned, options, namesCredential(name));
  }

  const words = value.split(/\s+/);
  if (words.length > 1) {
    // The words of a phrase give each other away, so it is kept whole or not at all.
    const isKept = words.every((word) => !namesCredential(word) && maskValue(word, options, guarded) === word);
    return isKept ? value : MASK;
  }
  if (!guarded) return /^--?[a-z-]+$/.test(value) || isHarmless(value, options) ? value : MASK;
  const isFile = isPath(value) && (/^[~./]|\/$|\/.*\.[a-z]+$/.test(value) || options.isKnown?.(value));
  return isFile || isSurePlaceholder(value) || !/[^<>&\d\\-]|\d{3}/.test(value) ? value : MASK;
}
