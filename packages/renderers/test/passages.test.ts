import fc from "fast-check";
import { expect, it } from "vitest";
import { quote, renderDocument } from "../src/index.js";
import { passagesOf } from "../src/passages.js";

const CODE = {
  "a fence": "```js\nrun()\n\nAll done.\n```",
  "a fence inside a longer one": "````md\n```\nText.\n```\n````",
  "a tilde fence": "~~~\nSELECT 1\n~~~",
  "a Python traceback":
    'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n    1 / 0\n    ~~^~~\nZeroDivisionError: division by zero.',
  "a JavaScript stack": "TypeError: x is not a function\n    at run (a.js:1:2)\n    at main (a.js:9:1)",
  "a Go panic": "goroutine 1 [running]:\nmain.main()\n\t/src/main.go:5 +0x1d",
  "a Rust error": "error[E0308]: mismatched types\n --> a.rs:2:5\n  |\n2 |     1\n  |     ^ expected ()",
  "a Markdown table": "| Pool | p99 |\n|---|---|\n| 20 | 2.4 s |",
  "a table in Hebrew": "| שם | זמן |\n|---|---|\n| מטמון | 40 |",
  "sqlite3 output": "id|full name|ms\n1|Ann Lee|20\n22|Bo|900",
  "two bare columns": "a|b\n-|-\n1|2",
  "psql output": " id | name\n----+------\n  1 | Ann",
  "aligned columns": "NAME    READY   STATUS\napi-1   0/1     Pending",
  "a tree": "src\n├── a.ts\n└── b.ts",
  "a shell session": "$ npm test\n3 failed",
  YAML: "steps:\n  - run: build\n  - run: test",
  "functions a blank line apart": "def a():\n    pass\n\ndef b():\n    pass",
};

it.each(Object.entries(CODE))("finds %s between sentences", (_, code) => {
  expect(passagesOf(code)).toEqual([{ kind: "code", text: code }]);
  expect(passagesOf(`It printed this:\n${code}\nזה לא עובד`)).toEqual([
    { kind: "ltr", text: "It printed this:\n" },
    { kind: "code", text: `${code}\n` },
    { kind: "rtl", text: "זה לא עובד" },
  ]);
  expect(renderDocument([quote(code)], "markdown")).toMatch(/^```/);
});

it.each([
  "Two options:\n- the pool\n  - its size\n- the cache, which\n  was changed",
  "It failed.  Twice.\nSo I stopped.  Next is the cache.",
  "The size is \\( |z| = r \\)\nand so |z| = 16",
  "so P(a|b) is small\nand P(c|d) too",
  "Either a | b holds, or neither.",
  "Run ```npm test``` first.\nThen read the log.",
  "The Hebrew for cache is מטמון, as the label says.",
])("leaves prose as prose: %s", (text) => {
  expect(passagesOf(text)).toEqual([{ kind: "ltr", text }]);
});

it.each(["Redis לא עונה בזמן", "`pool.size = 50` فشل", "בדקתי את connection pool timeout settings", "1. لم ينجح"])(
  "reads from the right: %s",
  (text) => expect(passagesOf(text)).toEqual([{ kind: "rtl", text }]),
);

it("loses no character", () => {
  const pieces = fc.constantFrom("\n", "\n", "  ", "```", "~~~", "|", "A b.", "שלום", "- ", "$ ", "{");
  const isWhole = fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
    const passages = passagesOf(parts.join(""));
    expect(passages.map(({ text }) => text).join("")).toBe(parts.join(""));
  });
  fc.assert(isWhole, { seed: 1, numRuns: 500 });
});
