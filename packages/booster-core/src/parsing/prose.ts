import { fieldNamed } from "./fields.js";

const BULLET = /^(?:[-*+•–]\s|#{1,6}\s(?=\**(?:step\s)?\d)|\(?\d{1,3}(?:[.)]\s|[、）]))\s*/i;
const LABEL = /^\**([a-z][a-z _-]{1,20}\d{0,3})\**\s?[:：]\**/i;
/** Ten times the length that a step is cut to. */
const LONGEST_BLOCK = 2000;

/** Reads bullets, numbered lists and labelled blocks ("Step: …", "Rationale: …") into one record a step. */
export function readProse(text: string): Record<string, string>[] {
  const records: Record<string, string>[] = [];
  let current: Record<string, string> | undefined;
  let currentIndent = 0;
  for (const line of text.split("\n")) {
    const indent = line.length - line.trimStart().length;
    const unbulleted = line.trim().replace(BULLET, "");
    const isBullet = unbulleted.length < line.trim().length;
    const [label = "", name = ""] = LABEL.exec(unbulleted) ?? [];
    const field = fieldNamed(name);
    const content = withoutBold(field ? unbulleted.slice(label.length) : unbulleted).trim();

    if (field === "finalAnswer") {
      current = { text: `Final answer: ${content}` };
      records.push(current);
    } else if (field && field !== "text" && current) {
      current[field] = content;
    } else if (current && isHeading(current) && (field === "text" || indent > currentIndent || !isBullet)) {
      extend(current, " ", content);
    } else if (field === "text" || isBullet) {
      current = { text: content };
      currentIndent = indent;
      records.push(current);
    } else if (current && Object.keys(current).length === 1 && !current.text?.startsWith("Final answer")) {
      // Small models title a step and put its working underneath, where it would escape the claim checks.
      if (content.includes("=")) extend(current, current.text?.endsWith(".") ? " " : "; ", content);
      else if (indent > currentIndent) extend(current, " ", content);
    }
  }
  return records;
}

/** "Step 1:" or "Find the total:" is a heading, and the step itself is on the next line. */
const isHeading = ({ text }: Record<string, string>) => !text || text.endsWith(":");

function extend(record: Record<string, string>, joiner: string, line: string): void {
  const { text = "" } = record;
  if (line && text.length < LONGEST_BLOCK) record.text = text + joiner + line;
}

/** Bold marks hug their words, which tells them from a power such as `2 ** 3` or `2**3`. */
const withoutBold = (text: string) => text.replace(/(?<![\w)])\*\*(?=\S)([^*]+)\*\*/g, "$1");
