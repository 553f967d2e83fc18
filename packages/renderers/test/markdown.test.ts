import fc from "fast-check";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { describe, expect, it } from "vitest";
import { type Block, heading, list, paragraph, quote, renderDocument, table } from "../src/index.js";

const markdown = (...blocks: Block[]) => renderDocument(blocks, "markdown");

const parse = (source: string) =>
  micromark(source, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

const squeeze = (text: string) => text.replace(/\s+/g, " ").trim();

/** What a reader sees, and the elements that it is made of. A bare URL may become a link, which reads the same. */
function read(block: Block) {
  const html = parse(markdown(block)).replace(/<a href="(?:https?|mailto):[^"]*">|<\/a>/g, "");
  const tags = new Set([...html.matchAll(/<(\w+)/g)].map((match) => match[1]));
  const entities = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&" };
  const text = html
    .replace(/<br[^>]*>/g, " ")
    .replace(/<[^>]*>/g, "")
    .replace(/&\w+;/g, (entity) => entities[entity]);
  return { text: squeeze(text), tags: [...tags].filter((tag) => tag !== "p" && tag !== "br") };
}

const PIECES = [
  ..."*_~`\\[]()<>!&#|-+=:$.\"'@/ \n\t\ra1é日",
  ...["**", "__", "```", "~~~", "\n\n", "\n    ", "---", "\n===", "\n|-|-|", "1. ", "- ", "> ", "# ", "[ ] ", "[^1]"],
  ...[
    "[a]: b",
    "[a](b)",
    "<b>",
    "<!--",
    "&amp;",
    "&#35;",
    "http://a.example/",
    "www.a.example",
    "a@b.example",
    "\u00a0",
  ],
];
const typed = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 12 })
  .map((pieces) => pieces.join(""))
  .filter((text) => text.trim() !== "");

describe("Markdown", () => {
  it.each([
    ["paragraph", (text) => paragraph(text), []],
    ["heading", (text) => heading(2, text), ["h2"]],
    ["list item", (text) => list([text]), ["ul", "li"]],
    ["table cell", (text) => table([text], []), ["table", "thead", "tr", "th"]],
    ["strong span", (text) => paragraph({ strong: text }), ["strong"]],
    ["code span", (text) => paragraph({ code: text }), ["code"]],
    ["run of strings", (text) => paragraph(...text), []],
  ])("shows any text as typed in a %s", (_, blockOf, tags) => {
    const showsAsTyped = fc.property(typed, (text) => {
      expect(read(blockOf(text))).toEqual({ text: squeeze(text), tags });
    });
    fc.assert(showsAsTyped, { seed: 1, numRuns: 300 });
  });

  it("shows any text as typed in a quote", () => {
    const showsAsTyped = fc.property(typed, (text) => {
      const seen = read(quote(text));
      expect(seen.text).toBe(squeeze(text));
      expect([["blockquote"], ["pre", "code"]]).toContainEqual(seen.tags);
    });
    fc.assert(showsAsTyped, { seed: 1, numRuns: 300 });
  });

  it.each([
    "Set pool_size = 50 (was 10), then retry! See src/db/pool.ts:42.",
    "2 * 3 < 7 and x > y, a|b, R&D, #12, 3.5 - 1",
    "It takes ~40 ms (~2x) and costs $5 or $10.",
    "Open C:\\Users\\me and items[0], or https://a.example/b_c?d=1&e=2",
    "mcp__server__tool 先检查缓存",
  ])("leaves ordinary text alone: %s", (text) => {
    expect(markdown(paragraph(text))).toBe(text);
  });

  it("keeps line breaks, and the exact layout of code", () => {
    expect(parse(markdown(quote("one\r\ntwo")))).toContain("one<br />\ntwo");
    const code = "Try:\n```py\nif x:\n    y()\n```";
    expect(parse(markdown(quote(code), paragraph("after")))).toBe(`<pre><code>${code}\n</code></pre>\n<p>after</p>`);
  });

  it("keeps GitHub from reading dollars as maths", () => {
    expect(markdown(paragraph("so $x$ and $$y$$"))).toBe("so $x\\$ and $\\$y\\$\\$");
  });

  it("writes tables, with a meter as its label", () => {
    expect(markdown(table(["a", "b"], [["x|y", { meter: 0.5, label: "50%" }]]))).toBe(
      "| a | b |\n| --- | --- |\n| x\\|y | 50% |",
    );
  });
});
