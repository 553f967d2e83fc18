import type { Graph, GraphNode, Shape } from "../src/index.js";

export const SHAPES: Shape[] = ["check", "cross", "warning", "loop", "diamond", "dashed", "merge", "question", "slash"];

export const node = (id: number, branch: string, parents: number[], more: Partial<GraphNode> = {}): GraphNode => ({
  id: String(id),
  label: String(id),
  text: `Text ${id} of ${branch}`,
  branch,
  parents: parents.map(String),
  ...more,
});

export const straight = (size: number, more: (id: number) => Partial<GraphNode> = () => ({})): Graph => ({
  nodes: Array.from({ length: size }, (_, index) => node(index + 1, "main", [index], more(index + 1))),
});

/** Every string that a caller can supply holds `text`. */
export const filledWith = (text: string): Graph => ({
  nodes: [
    { id: text, label: text, text, branch: "main", parents: [], facts: [text] },
    node(2, text, [], { text, parents: [text] }),
    node(3, text, [2], { marks: [{ label: text, shape: "loop", targets: [text], note: text }] }),
  ],
  branches: [{ name: text, status: text, note: text, dropped: true }],
});
