const QUOTED = new RegExp(
  [
    "(```|~~~)[^]*?(?:\\1|$(?![^]))",
    "`[^`\\n]*`",
    '"[^"\\n]*"|“[^“”\\n]*”|«[^«»\\n]*»|「[^「」\\n]*」',
    "~~[^~\\n]*~~",
    "^ {0,3}> .*",
  ].join("|"),
  "gm",
);
const TABLE_ROW = /^\| .*/gm;
/** The calculator notes of GSM8K, which models trained on it write too: <<3*4=12>>. */
const CALCULATOR = /<<([^<>=\n]{1,200}=[^<>\n]{1,60})>>/g;

/**
 * The text with code, quotations and struck-out words blanked, since they are not the writer's own claims,
 * and with the bars of tables and the brackets of calculator notes turned into punctuation. Positions are kept.
 */
export const ownWords = (text: string): string =>
  text
    .replace(QUOTED, (quoted) => "`".repeat(quoted.length))
    .replace(TABLE_ROW, (row) => row.replaceAll("|", ";"))
    .replace(CALCULATOR, "; $1; ");
