import { expect, it } from "vitest";
import { clip, countOf, heading, list, paragraph, quote, renderDocument, terminalText } from "../src/index.js";

it("escapes HTML and keeps line breaks and indentation", () => {
  const document = [heading(1, "<i>"), paragraph({ code: '"&' }), quote("a\nb"), quote("a\n  <b>"), list(["x"])];
  expect(renderDocument(document, "html")).toBe(
    "<h1>&lt;i&gt;</h1><p><code>&quot;&amp;</code></p><blockquote>a<br>b</blockquote><pre>a\n  &lt;b&gt;</pre><ul><li>x</li></ul>",
  );
});

it("writes a document as JSON that renders the same", () => {
  const document = [heading(2, "a"), paragraph({ strong: "b" }, " c")];
  expect(renderDocument(JSON.parse(renderDocument(document, "json")), "markdown")).toBe("## a\n\n**b** c");
});

it("names the formats when given another", () => {
  expect(() => renderDocument([], "pdf" as never)).toThrow("json, markdown or html");
});

it("spells out whatever could drive a terminal", () => {
  expect(terminalText("\x1b]0;t\x07\x1b[2J\x9b1m a\rb\u202e")).toBe(
    "\\u001b]0;t\\u0007\\u001b[2J\\u009b1m a\\u000db\\u202e",
  );
  expect(terminalText("é\t日本 👩‍💻\r\nnext")).toBe("é\t日本 👩‍💻\nnext");
  expect(JSON.parse(terminalText(JSON.stringify("\x9b\u202e\x7f")))).toBe("\x9b\u202e\x7f");
});

it("clips between words, and never inside a character", () => {
  expect(clip("short", 5)).toBe("short");
  expect(clip("the pool is exhausted", 16)).toBe("the pool is…");
  expect(clip("😀😀😀", 4)).toBe("😀…");
});

it("counts in words", () => {
  expect([countOf(1, "node"), countOf(2000, "node")]).toEqual(["1 node", "2,000 nodes"]);
});
