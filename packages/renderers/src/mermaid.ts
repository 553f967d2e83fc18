import type { Branch, Graph, GraphNode, Shape } from "./graph.js";
import { clip, countOf, linesOf } from "./text.js";

/** Mermaid's default `maxTextSize` and `maxEdges`. Past either, it draws an error in place of the diagram. */
const MAX_CHARACTERS = 50_000;
const MAX_EDGES = 500;
/** About eight lines in a box of Mermaid's default width. */
const TEXT_LIMIT = 200;
const NAME_LIMIT = 80;

/** Only outlines are coloured, which suits Mermaid's light and dark themes alike. */
const LOOKS: Record<Shape, { open: string; close: string; style: string }> = {
  check: { open: "([", close: "])", style: "stroke:#1f9d55" },
  cross: { open: "[[", close: "]]", style: "stroke:#e0443e" },
  warning: { open: "[/", close: "\\]", style: "stroke:#d97a00" },
  loop: { open: "[(", close: ")]", style: "stroke:#9a5fe8" },
  diamond: { open: "{{", close: "}}", style: "stroke:#3b7bf0" },
  dashed: { open: "[/", close: "/]", style: "stroke:#888,stroke-dasharray:5" },
  merge: { open: "[\\", close: "/]", style: "stroke:#888" },
  question: { open: ">", close: "]", style: "stroke:#3b7bf0" },
  slash: { open: "[\\", close: "\\]", style: "stroke:#888" },
};

/** Even inside quotes, Mermaid finds HTML, Markdown, maths, icons, directives and `direction TB`. */
const SYNTAX = /[\p{Cc}"#$&*<>[\\\]`|~\u2028\u2029]|\b_|_\b|_(?=_)|%(?=%)|:(?! )|(?<=direction)\s/gu;

/** It looks again, after decoding, for `$$`, `fa:fa-`, `\n` and its two private stand-ins for `&` and `;`. */
const REREAD = /#36;(?=#36;)|#58;(?=fa-)|#92;(?=n)|ﬂ(?=°)|¶(?=ß)/g;

const escapeLine = (line: string): string =>
  line.replace(SYNTAX, (character) => `#${character.charCodeAt(0)};`).replace(REREAD, "$&<wbr>");

const quoted = (text: string): string => `"${linesOf(text).map(escapeLine).join("<br>")}"`;

/** Those most worth keeping first: the ends, then marks and branch points, then the latest. */
function byImportance(nodes: readonly GraphNode[]): GraphNode[] {
  const lastOfBranch = new Map(nodes.map((node) => [node.branch, node]));
  const branchOf = new Map(nodes.map((node) => [node.id, node.branch]));
  const junctions = new Set(nodes.flatMap((node) => node.parents.filter((id) => branchOf.get(id) !== node.branch)));
  const landmarks = nodes.filter(
    (node) => node.marks?.[0]?.shape || junctions.has(node.id) || lastOfBranch.get(node.branch) === node,
  );
  return [...new Set([...nodes.slice(-1), ...nodes.slice(0, 1), ...landmarks.reverse(), ...nodes.toReversed()])];
}

/** `ending` is the node's branch, if that was dropped here. */
function box(name: string, { label, text, marks = [] }: GraphNode, ending: Branch | undefined): string {
  const title = [clip(label, NAME_LIMIT), ...marks.flatMap((mark) => (mark.shape ? mark.label : []))].join(" · ");
  const lines = [title, text, [ending?.status, ending?.note].filter(Boolean).join(": ")].filter(Boolean);
  const content = quoted(lines.map((line) => clip(line, TEXT_LIMIT)).join("\n"));
  const shape = marks[0]?.shape;
  return shape ? `${name}${LOOKS[shape].open}${content}${LOOKS[shape].close}:::${shape}` : `${name}(${content})`;
}

function draw({ nodes, branches = [] }: Graph, kept: ReadonlySet<GraphNode>) {
  const dropped = new Map(branches.filter((branch) => branch.dropped).map((branch) => [branch.name, branch]));
  const lastOfBranch = new Map(nodes.map((node) => [node.branch, node]));
  /** The nearest drawn node at or above each node, and how many were left out on the way to it. */
  const anchors = new Map<string, { name: string; branch: string; skipped: number }>();
  const boxes: string[] = [];
  const edges: string[] = [];
  const addEdge = (from: string, arrow: string, label: string, to: string) =>
    edges.push(`${from} ${arrow}${label && `|${quoted(label)}|`} ${to}`);

  nodes.forEach((node, index) => {
    const parents = node.parents.flatMap((id) => anchors.get(id) ?? []);
    if (!kept.has(node)) {
      if (parents[0]) anchors.set(node.id, { ...parents[0], skipped: parents[0].skipped + 1 });
      return;
    }
    const name = `n${index + 1}`;
    boxes.push(box(name, node, lastOfBranch.get(node.branch) === node ? dropped.get(node.branch) : undefined));
    parents.forEach((parent, position) => {
      const forks = position === 0 && parent.branch !== node.branch;
      const label = [forks && clip(node.branch, NAME_LIMIT), parent.skipped && `${parent.skipped} left out`];
      addEdge(parent.name, "-->", label.filter(Boolean).join(", "), name);
    });
    for (const { label, targets = [] } of node.marks ?? []) {
      for (const target of targets.map((id) => anchors.get(id))) {
        if (target?.skipped === 0) addEdge(name, "-.->", label, target.name);
      }
    }
    anchors.set(node.id, { name, branch: node.branch, skipped: 0 });
  });

  if (kept.size < nodes.length) {
    boxes.push(`note[${quoted(`Showing ${kept.size} of ${countOf(nodes.length, "node")}, to fit Mermaid's limits`)}]`);
  }
  const shapes = new Set(nodes.flatMap((node) => node.marks?.[0]?.shape ?? []));
  const classes = [...shapes].map((shape) => `classDef ${shape} stroke-width:2px,${LOOKS[shape].style}`);
  return { source: `${["flowchart TD", ...boxes, ...edges, ...classes].join("\n  ")}\n`, edgeCount: edges.length };
}

/** A flowchart that Mermaid draws with its default settings. A graph too large for them is thinned, and says so. */
export function renderMermaid(graph: Graph): string {
  const order = byImportance(graph.nodes);
  for (let count = Math.min(order.length, MAX_EDGES); ; ) {
    const { source, edgeCount } = draw(graph, new Set(order.slice(0, count)));
    const excess = Math.max(source.length / MAX_CHARACTERS, edgeCount / MAX_EDGES);
    if (excess <= 1) return source;
    // A tenth under the estimate, so that the next try nearly always fits.
    count = Math.floor((0.9 * count) / excess);
  }
}
