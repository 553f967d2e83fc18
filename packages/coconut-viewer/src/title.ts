import { clip, oneLine } from "@x/renderers";

/** A heading of two lines at most. */
const TITLE_LIMIT = 160;

/** As many whole sentences of the first line as fit. */
const OPENING = new RegExp(
  `^(?:.{1,${TITLE_LIMIT}}(?=\\r?\\n|$)|.{1,${TITLE_LIMIT - 1}}(?:[.?!؟](?= )|[。？！]))`,
  "u",
);

/** A text's opening as a title, and the rest of it. A title that has to be cut leaves the whole text as the rest. */
export function splitTitle(text: string): { title: string; rest: string } {
  const whole = text.trim();
  const opening = /^(?:```|~~~)/.test(whole) ? undefined : OPENING.exec(whole)?.[0];
  if (opening) return { title: oneLine(opening), rest: whole.slice(opening.length).replace(/^\s*\n|^ +/, "") };
  return { title: clip(oneLine(whole.replace(/^(?:```|~~~).*\n/, "")), TITLE_LIMIT), rest: whole };
}
