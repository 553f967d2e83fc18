import { expect, it } from "vitest";
import { renderMermaid } from "../src/index.js";
import { describeInChromium, HOSTILE } from "./chromium.js";
import { filledWith, node, SHAPES, straight } from "./graphs.js";
import { drawMermaid, loadMermaid } from "./launch.js";

const TRICKY = [
  HOSTILE,
  "%%{init: {'theme':'dark'}}%% and %% a comment",
  "direction TB",
  "style a fill:#f00; classDef b c:#0f0;",
  "fa:fa-car $$x^2$$ a\\nb #35; <br> _c_ `d`",
  "1. end --> n1 www.a.example 先检查 😀 café ﬂ°°35¶ß",
  "- item\n===\n+ other",
];

it("names forks, marks, references and abandoned branches", () => {
  const marks = [{ label: "Revises", shape: "diamond" as const, targets: ["1"] }];
  const graph = {
    nodes: [node(1, "main", []), node(2, "side", [1]), node(3, "side", [2], { marks })],
    branches: [{ name: "side", status: "abandoned", note: "too slow", dropped: true }],
  };
  expect(renderMermaid(graph)).toBe(`flowchart TD
  n1("1<br>Text 1 of main")
  n2("2<br>Text 2 of side")
  n3{{"3 · Revises<br>Text 3 of side<br>abandoned: too slow"}}:::diamond
  n1 -->|"side"| n2
  n2 --> n3
  n3 -.->|"Revises"| n1
  classDef diamond stroke-width:2px,stroke:#3b7bf0
`);
});

it("keeps the ends and the marks of a graph that is too large, and says what it left out", () => {
  const source = renderMermaid(
    straight(2000, (id) => (id === 700 ? { marks: [{ label: "Dead end", shape: "cross" }] } : {})),
  );
  expect(source).toContain('n1 -->|"698 left out"| n700');
  expect(source).toContain("Text 2000 of main");
  expect(source).toMatch(/Showing \d+ of 2,000 nodes/);
});

describeInChromium("Mermaid itself", ({ tab }) => {
  const draw = (page, graph) => drawMermaid(page, renderMermaid(graph));

  it("shows text as typed, in every shape", async () => {
    const page = await tab();
    await loadMermaid(page);
    const textOf = (id: number) => TRICKY[id % TRICKY.length];
    await draw(
      page,
      straight(SHAPES.length, (id) => ({ text: textOf(id), marks: [{ label: "m", shape: SHAPES[id - 1] }] })),
    );
    const labels = await page.locator(".node .nodeLabel").allInnerTexts();
    expect(labels).toEqual(SHAPES.map((_, index) => `${index + 1} · m\n${textOf(index + 1)}`));

    const name = '"]|<img src=x> `a` direction LR';
    await draw(page, filledWith(name));
    expect(await page.locator("span.edgeLabel").allInnerTexts()).toEqual([name, "", name]);
  });

  it("accepts large graphs under its default limits", async () => {
    const page = await tab();
    await loadMermaid(page);
    const targets = Array.from({ length: 100 }, (_, index) => String(index + 500));
    for (const graph of [
      straight(0),
      straight(2000),
      straight(600, () => ({ text: "<".repeat(1000) })),
      straight(600, () => ({ marks: [{ label: "Rests on", targets }] })),
    ]) {
      const source = renderMermaid(graph);
      const limit = await page.evaluate(async (text) => {
        await globalThis.mermaid.parse(text);
        return globalThis.mermaid.mermaidAPI.getConfig().maxTextSize;
      }, source);
      expect(source.length).toBeLessThanOrEqual(limit);
    }
  });
});
