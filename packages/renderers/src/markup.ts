/** HTML that is safe to send. Only the `html` template and this package's own constants make it. */
export class Markup {
  constructor(readonly source: string) {}
}

type Value = Markup | string | number | false | undefined | readonly Value[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function sourceOf(value: Value): string {
  if (value instanceof Markup) return value.source;
  if (typeof value === "string") return value.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
  if (typeof value === "number") return String(value);
  return value ? value.map(sourceOf).join("") : "";
}

const compacted = new WeakMap<TemplateStringsArray, string[]>();

/**
 * Escapes every value that is not itself markup; `false` and `undefined` leave nothing. Attributes take double quotes.
 * A line break in the template is dropped with its indentation, so layout in the source costs nothing in the output.
 */
export function html(template: TemplateStringsArray, ...values: Value[]): Markup {
  let parts = compacted.get(template);
  if (!parts) {
    parts = template.map((part) => part.replace(/\n */g, ""));
    compacted.set(template, parts);
  }
  return new Markup(parts.reduce((source, part, index) => source + sourceOf(values[index - 1]) + part));
}
