import { maskCommand } from "./command.js";
import { namesCredential } from "./harmless.js";
import { MASK } from "./shapes.js";

/** A fenced block, a line after a prompt, or a code span. */
const SET_APART = /(```[\w-]*\r?\n)([\s\S]*?)(?:```|(?![\s\S]))|(^\$ )(.+)|(`)([^`\n]+)`/gm;
const SHELL_OPENING = /^\$|^```(?:\w{0,2}sh|shell|console|powershell)\b/;
/** Unlike code, a command starts with a variable or a path, or with a program that has a flag or a login. */
const COMMAND_LINE =
  /^\s*(?:[A-Z_]+=[^\s{[(]|\$ |[.~]?\/[^\s:]+ |[a-z\d][\w./-]* (?:.{0,200} )?(?:--?[a-z]|[^\s(]+[:/%]\S+@))/;
const WORDS_ONLY = /^[a-z][\w-]*(?: [^\s()=,]+){2,}(?<!:)$/;

const isCommand = (line: string): boolean =>
  COMMAND_LINE.test(line) ||
  (WORDS_ONLY.test(line) && (line.includes("://") || line.split(" ").slice(0, -1).some(namesCredential)));

/** In a sentence, nothing shows where a command ends. A flag with its value is still plain to see. */
const FLAG_IN_SENTENCE =
  /(?<=[\w"'] )(--[A-Za-z][\w.-]*|-[A-Za-z][^\s=`]*?)(?:([ =])('[^'\n]*'|"[^"\n]*"|[^\s`-][^\s`]*?))?(?=[.,;:)!?]?(?:\s|$))/g;
const PLAIN_WORD = /^[A-Za-z][a-z']*$/;

/** Gives the commands inside a text the care of `maskCommand`, and leaves its sentences as they are. */
export function maskCommandsIn(text: string): string {
  const stretches: string[] = [];
  const sentences = text.replace(SET_APART, " ").replace(FLAG_IN_SENTENCE, " ");
  // What the sentences say in the open is no secret in a command.
  const said = new Set(sentences.toLowerCase().match(/[\w-]+/g));
  const mask = (command: string) => maskCommand(command, { isKnown: (word) => said.has(word.toLowerCase()) });

  const maskFlags = (sentence: string) =>
    sentence.replace(FLAG_IN_SENTENCE, (whole, flag: string, sign?: string, value = "") => {
      // A word after one dash is a name, such as -webkit-box, unless it can be -p with a password.
      if (/^-[^-pP]../.test(flag) && sign !== "=") return whole;
      // After most flags, a plain word is the sentence going on: "--force rewrites history".
      const goesOn = sign === " " && PLAIN_WORD.test(value) && !/^-[pPaw]$/.test(flag) && !namesCredential(flag);
      const shown = mask(`true ${goesOn ? flag : whole}`).slice("true ".length);
      return goesOn ? `${shown} ${value}` : shown;
    });

  let done = 0;
  for (const match of text.matchAll(SET_APART)) {
    const [opening = "", code = ""] = match.slice(1).filter((group) => group !== undefined);
    const start = match.index + opening.length;
    const byLine = () => code.replace(/.+/g, (line) => (isCommand(line) ? mask(line) : maskFlags(line)));
    stretches.push(maskFlags(text.slice(done, start)), SHELL_OPENING.test(opening) ? mask(code) : byLine());
    done = start + code.length;
  }
  return stretches.join("") + maskFlags(text.slice(done));
}

/** Hides in a command's output whatever `masked`, its masked form, no longer shows. */
export function maskEchoes(output: string, command: string, masked: string): string {
  const wordsOf = (text: string) => text.replace(/(?<=\s)-[a-zA-Z]/g, " ").match(/[^\s"'=:@;|&<>()]{4,}/g) ?? [];
  const hidden = wordsOf(command).filter((word) => !masked.includes(word));
  return hidden.reduce((rest, word) => rest.replaceAll(word, MASK), output);
}
