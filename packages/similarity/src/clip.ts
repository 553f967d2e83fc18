/**
 * A text on one line, of at most `length` characters. It is cut between words where there are any, since a number cut
 * in two would read as another number.
 */
export function clip(text: string, length: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  if (line.length <= length) return line;
  const lastSpace = line.lastIndexOf(" ", length - 1);
  const head = line.slice(0, lastSpace > length / 2 ? lastSpace : length - 1);
  return `${head.replace(/[\ud800-\udbff]$/, "").trimEnd()}…`;
}
