import type { Graph, GraphNode, Shape } from "./graph.js";
import { clip, countOf, linesOf } from "./text.js";

/** Mermaid's default `maxTextSize` and `maxEdges`. Past either, it draws an error in place of the diagram. */
const MAX_CHARACTERS = 50_000;
const MAX_EDGES = 500;
/** About eight lines in a box of Mermaid's default width. */
const TEXT_LIMIT = 200;
const NAME_LIMIT = 80;

const OUTLINES: Record<Shape, [open: string, close: string]> = {
  check: ["([", "])"],
  cross: ["[[", "]]"],
  warning: ["[/", "\\]"],
  loop: ["[(", ")]"],
  diamond: ["{{", "}}"],
  dashed: ["[/", "/]"],
  merge: ["[\\", "/]"],
  question: [">", "]"],
  slash: ["[\\", "\\]"],
};

/**
 * Mermaid finds directives, icons, maths, Markdown and `direction TB` even inside quotes, so all but letters,
 * digits and harmless punctuation is written as a character code.
 */
const escapeLine = (line: string): string =>
  line.replace(/[^\p{L}\p{M}\p{N} .,'?!/=+()-]|(?<=direction) /gu, (character) => `#${character.codePointAt(0)};`);

const quoted = (text: string): string => `"${linesOf(text).map(escapeLine).join("<br>")}"`;

/** Node indexes, those most worth keeping first: the ends, then marks and branch points, then the latest. */
function byImportance(nodes: readonly GraphNode[]): number[] {
  const lastOfBranch = new Map(nodes.map((node) => [node.branch, node]));
  const branchOf = new Map(nodes.map((node) => [node.id, node.branch]));
  const junctions = new Set(nodes.flatMap((node) => node.parents.filter((id) => branchOf.get(id) !== node.branch)));
  const ranks = nodes.map((node, index) => {
    if (index === 0 || index === nodes.length - 1) return 2;
    return node.marks?.[0]?.shape || junctions.has(node.id) || lastOfBranch.get(node.branch) === node ? 1 : 0;
  });
  return [...nodes.keys()].sort((a, b) => (ranks[b] ?? 0) - (ranks[a] ?? 0) || b - a);
}

/** The nearest drawn node at or above a node, and how many were left out on the way to it. */
interface Anchor {
  name: string;
  branch: string;
  skipped: number;
}

function draw({ nodes, branches = [] }: Graph, kept: ReadonlySet<number>): { source: string; edgeCount: number } {
  const described = new Map(branches.map((branch) => [branch.name, branch]));
  const lastOfBranch = new Map(nodes.map((node) => [node.branch, node]));
  const anchors = new Map<string, Anchor>();
  const boxes: string[] = [];
  const edges: string[] = [];

  nodes.forEach((node, index) => {
    const parents = node.parents.flatMap((id) => anchors.get(id) ?? []);
    if (!kept.has(index)) {
      if (parents[0]) anchors.set(node.id, { ...parents[0], skipped: parents[0].skipped + 1 });
      return;
    }
    const name = `n${index + 1}`;
    const marks = node.marks ?? [];
    const branch = described.get(node.branch);
    const title = [clip(node.label, NAME_LIMIT), ...marks.flatMap((mark) => (mark.shape ? mark.label : []))].join(
      " - ",
    );
    const ending = branch?.dropped && lastOfBranch.get(node.branch) === node ? [branch.status, branch.note] : [];
    const lines = [title, node.text, ending.filter(Boolean).join(" - ")].filter(Boolean);
    const [open, close] = marks[0]?.shape ? OUTLINES[marks[0].shape] : ["(", ")"];
    boxes.push(name + open + quoted(lines.map((line) => clip(line, TEXT_LIMIT)).join("\n")) + close);

    parents.forEach((parent, position) => {
      const forks = position === 0 && parent.branch !== node.branch;
      const label = [forks && clip(node.branch, NAME_LIMIT), parent.skipped && `${parent.skipped} left out`];
      edges.push(edge(parent.name, "-->", label.filter(Boolean).join(", "), name));
    });
    for (const mark of marks) {
      for (const id of mark.targets ?? []) {
        const target = node.parents.includes(id) ? undefined : anchors.get(id);
        if (target?.skipped === 0) edges.push(edge(name, "-.->", mark.label, target.name));
      }
    }
    anchors.set(node.id, { name, branch: node.branch, skipped: 0 });
  });

  if (kept.size < nodes.length) {
    boxes.push(`note[${quoted(`Showing ${kept.size} of ${countOf(nodes.length, "node")}, to fit Mermaid's limits`)}]`);
  }
  return { source: `${["flowchart TD", ...boxes, ...edges].join("\n  ")}\n`, edgeCount: edges.length };
}

const edge = (from: string, arrow: string, label: string, to: string): string =>
  `${from} ${arrow}${label && `|${quoted(label)}|`} ${to}`;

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
