import type { DeadEnd } from "@x/coconut-core";
import { quotes } from "@x/renderers";
import { type Link, titleOf } from "@x/renderers/page";
import { splitTitle } from "../title.js";
import { factsOf } from "../wording.js";
import type { Memory } from "./memory.js";
import { pathTo, thoughtPath } from "./paths.js";

/** One way to list a project's memory. None loads a chain, so their cost does not grow with the project. */
interface View {
  /** In the address. The first view has none. */
  name?: string;
  label: string;
  caption: string;
  whenEmpty: string;
  list(reasoner: Memory["reasoner"], cursor?: string): Promise<{ links: Link[]; cursor?: string }>;
}

const placeOf = (thoughtNumber: number, branchId: string): string =>
  `thought ${thoughtNumber}${branchId === "main" ? "" : ` on ${branchId}`}`;

const actionsOn = (id: string): Link["actions"] => ({
  strike: { label: "Retract", path: pathTo({ retract: id }) },
  restore: { label: "Restore", path: pathTo({ restore: id }) },
});

function deadEndLink(deadEnd: DeadEnd, struck: boolean): Link {
  const { id, chainId, thoughtId, thoughtNumber, branchId, thought, reason, at, abandoned } = deadEnd;
  const { title, rest } = splitTitle(thought);
  return {
    id,
    path: thoughtPath(chainId, thoughtId),
    title,
    shape: "cross",
    details: [rest, reason ?? ""].flatMap(quotes),
    facts: [{ time: at }, abandoned ? `abandoned branch ${branchId}` : placeOf(thoughtNumber, branchId), { code: id }],
    struck,
    actions: actionsOn(id),
  };
}

const deadEnds =
  (retracted: boolean): View["list"] =>
  async (reasoner, cursor) => {
    const page = await reasoner.deadEnds({ retracted, cursor });
    return { cursor: page.cursor, links: page.deadEnds.map((deadEnd) => deadEndLink(deadEnd, retracted)) };
  };

export const VIEWS: readonly [View, ...View[]] = [
  {
    label: "Chains",
    caption: "Most recently changed first.",
    whenEmpty: "No chains yet. They appear here as an agent thinks.",
    async list(reasoner, cursor) {
      const page = await reasoner.list({ cursor });
      const links = page.chains.map(
        (chain): Link => ({
          id: chain.chainId,
          path: thoughtPath(chain.chainId),
          title: titleOf(chain.goal),
          shape: chain.status === "concluded" ? "check" : "dashed",
          facts: factsOf(chain),
        }),
      );
      return { cursor: page.cursor, links };
    },
  },
  {
    name: "decisions",
    label: "Decisions",
    caption: "What each finished chain concluded, latest first.",
    whenEmpty: "No chain has concluded yet.",
    async list(reasoner, cursor) {
      const page = await reasoner.decisions({ cursor });
      const links = page.decisions.map(
        ({ chainId, goal, conclusion, at }): Link => ({
          id: chainId,
          path: thoughtPath(chainId),
          title: titleOf(goal),
          shape: "check",
          details: quotes(conclusion),
          facts: [{ time: at }, `chain ${chainId}`],
        }),
      );
      return { cursor: page.cursor, links };
    },
  },
  {
    name: "dead-ends",
    label: "Dead ends",
    caption: "Agents are reminded of these. Retract one that no longer holds.",
    whenEmpty: "No dead end stands.",
    list: deadEnds(false),
  },
  {
    name: "retracted",
    label: "Retracted",
    caption: "Agents are no longer reminded of these.",
    whenEmpty: "No dead end has been retracted.",
    list: deadEnds(true),
  },
];

export const searchResults = (query: string): View => ({
  label: "Search",
  caption: "Best matches first.",
  whenEmpty: "Nothing found. Search looks for whole words.",
  async list(reasoner, cursor) {
    const page = await reasoner.search({ query, cursor, detailed: true });
    const links = page.results.map(
      ({ id, chainId, thoughtId, thoughtNumber, branchId, thought, at, date }): Link => ({
        id: id ?? `${chainId}-${thoughtId}-${at}`,
        path: thoughtPath(chainId, thoughtId, query),
        title: thought,
        shape: id ? "cross" : undefined,
        facts: [
          ...(id ? ["Dead end"] : []),
          { time: at ?? date },
          placeOf(thoughtNumber, branchId),
          `chain ${chainId}`,
        ],
        actions: id ? actionsOn(id) : undefined,
      }),
    );
    return { cursor: page.cursor, links };
  },
});
