import { fieldNamed } from "./fields.js";

const BULLET = /^(?:[-*+•–]\s|#{1,6}\s(?=\**(?:step\s)?\d)|\(?\d{1,3}(?:[.)]\s|[、）]))\s*/i;
const LABEL = /^\**([a-z][a-z _-]{1,20}\d{0,3})\**\s?[:：]\**/i;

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
    } else if (content && current && awaitsText(current, field === "text" || indent > currentIndent || !isBullet)) {
      current.text = `${current.text} ${content}`;
    } else if (field === "text" || isBullet) {
      current = { text: content };
      currentIndent = indent;
      records.push(current);
    } else if (content && current && indent > currentIndent && Object.keys(current).length === 1) {
      current.text = `${current.text} ${content}`;
    }
  }
  return records;
}

/** "Step 1:" or "Find the total:" is a heading, and the step itself is on the next line. */
const awaitsText = ({ text }: Record<string, string>, canContinue: boolean) =>
  canContinue && (!text || text.endsWith(":"));

/** Bold marks hug their words, which tells them from a power such as `2 ** 3` or `2**3`. */
const withoutBold = (text: string) => text.replace(/(?<![\w)])\*\*(?=\S)([^*]+)\*\*/g, "$1");
