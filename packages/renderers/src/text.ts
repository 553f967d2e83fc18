export const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** At most `limit` characters, ending in an ellipsis if any were cut. It cuts between words where it can. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const head = text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "");
  const lastSpace = text.lastIndexOf(" ", head.length);
  return `${(lastSpace > limit / 2 ? head.slice(0, lastSpace) : head).trimEnd()}…`;
}

export const countOf = (count: number, singular: string, plural = `${singular}s`): string =>
  `${count.toLocaleString("en-US")} ${count === 1 ? singular : plural}`;

export const utcText = (time: string): string => `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;

/** What could drive a terminal or reorder its text. */
const CONTROL = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out controls as `\u001b` and the like. Tabs and line breaks stay, and JSON keeps its value. */
export const terminalText = (text: string): string =>
  text.replaceAll("\r\n", "\n").replace(CONTROL, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);
