import { maskValue } from "./command.js";
import { isName, type MaskOptions, namesCredential } from "./harmless.js";
import { maskShapes } from "./shapes.js";

/** Languages in which a bare word is a name, so that a secret stands in a string or a comment. */
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py[ix]?|rb|go|rs|java|kts?|scala|swift|cs|php|c|h|cc|[ch]pp|exs?|dart|lua)$/;
const STRING = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\x60[^\x60]*\x60`;
const IN_CODE = new RegExp(String.raw`${STRING}|["'\x60].*|(?:#|\/\/).*|[\w$\x80-\uffff]+`, "g");
/** A tag, a string, a setting's name with its sign, or any other run of characters. */
const IN_SETTINGS = new RegExp(String.raw`<\/?[\w.:-]+>?|${STRING}|[\w.-]+ ?(?:=(?!=|$)|:(?= |$))|[^\s<"]+|["<]`, "g");
/** A line of code has one of these. A line without may be a piece of a string. */
const CODE_SIGN = /[(;{[,]|\s[-+*/<>=!]?=+\s|:$|^\s*(?:import|from|return|use|raise|del)\s/;

/**
 * Keeps the names, the punctuation and the harmless values in some lines of a file, and puts `MASK` for the rest.
 * Unless `file` is source code, every word that is not a setting's name counts as a value.
 */
export function maskEdit(text: string, options: MaskOptions & { file?: string } = {}): string {
  const isSource = SOURCE_FILE.test(options.file ?? "");
  // A setting's value may stand on the line after its name.
  let carried = false;
  const holdsSecrets = !isSource && /secret|passw|credential|token/i.test(options.file ?? "");
  const lines = maskShapes(text).split("\n");
  return lines
    .map((line) => {
      const isCode = isSource && CODE_SIGN.test(line);
      let guarded = carried || holdsSecrets;
      const masked = line.replace(isCode ? IN_CODE : IN_SETTINGS, (token, at: number) => {
        const isKey =
          /^["']/.test(token) && /^\s?(?::|\]|=>)/.test(line.slice(at + token.length, at + token.length + 3));
        const isKept = isKey ? isName(token.slice(1, -1)) : isCode ? isCodeName(token, guarded) : isSettingName(token);
        const shown = isKept ? token : maskValue(token, options, guarded);
        guarded ||= namesCredential(token);
        return shown;
      });
      carried = guarded && !isCode && /[:=>]\s*$|^\s*(?:- )?name:/.test(line) && !line.includes("</");
      return masked;
    })
    .join("\n");
}

const isCodeName = (token: string, guarded: boolean): boolean =>
  /^[a-z_$]/i.test(token) && isName(token) && !(guarded && /\d/.test(token));

const isSettingName = (token: string): boolean => /^<|[=:]$/.test(token) && isName(token.replace(/[<>= ]/g, ""));
