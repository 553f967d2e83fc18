import type { Button, Document, Span } from "./document.js";

/** How a mark is drawn. Each has its own outline, so none depends on colour. */
export type Shape = "check" | "cross" | "warning" | "loop" | "diamond" | "dashed" | "merge" | "question" | "slash";

/** Something to notice about a node. */
export interface Mark {
  /** Its name in the legend. */
  label: string;
  /** A mark without one is a plain remark, and stays out of the legend. */
  shape?: Shape;
  /** Read on from the label, and before the targets: "Revision", "of", 3. */
  note?: string;
  /** Ids of the nodes that it refers to. */
  targets?: readonly string[];
  /** Refers to another page. The path is appended to `./`. */
  link?: { label: string; path: string };
  /** The words that it refers to. Shown on the page only. */
  quote?: string;
  button?: Button;
}

export interface GraphNode {
  id: string;
  /** A short name, such as a number. It need not be unique. */
  label: string;
  text: string;
  /** The name of its branch. */
  branch: string;
  /** Ids of earlier nodes. The first is the one that it follows; any others are merged into it. */
  parents: readonly string[];
  /** The first gives the node its shape. */
  marks?: readonly Mark[];
  /** Small print, such as a score. */
  facts?: readonly Span[];
  /** Shown under the text, on the page only. */
  details?: Document;
}

export interface Branch {
  name: string;
  status: string;
  /** Why it ended as it did. */
  note?: string;
  /** It was given up, and is drawn with a broken line. */
  dropped?: boolean;
  /** Shown with its note. */
  button?: Button;
}

/** A history: nodes in the order in which they happened, each on a branch. */
export interface Graph {
  nodes: readonly GraphNode[];
  /** What is known about the branches that the nodes name. */
  branches?: readonly Branch[];
}

/** The fragment that leads to a node from another page. */
export const anchorOf = (nodeId: string): string => `node-${nodeId}`;
