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

/**
 * The text with code, quotations and struck-out words blanked, since they are not the writer's own claims,
 * and with the bars of tables turned into punctuation. Positions are kept.
 */
export const ownWords = (text: string): string =>
  text.replace(QUOTED, (quoted) => "`".repeat(quoted.length)).replace(TABLE_ROW, (row) => row.replaceAll("|", ";"));
