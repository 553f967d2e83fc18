import { type DeadEnd, type Decision, type Note, ReasonerError } from "@x/coconut-core";
import type { Link } from "@x/renderers/page";
import { chainLink, lessonLink, noteLink, resultLink } from "./links.js";
import type { Memory } from "./memory.js";

/** One way to list a project's memory. Each reads one page, so its cost does not grow with the project. */
interface Listing {
  /** In the address. The first has none. */
  name?: string;
  label: string;
  whenEmpty: string;
  /** `keep` names notes that an open page shows, and that stay in it though they no longer belong. */
  list(
    memory: Memory,
    asked: { cursor?: string; keep: string[] },
  ): Promise<{ caption: string; links: Link[]; cursor?: string }>;
}

async function noteLinks({ reasoner }: Memory, listed: (DeadEnd | Decision)[], keep: string[], retracted = false) {
  const notes: Note[] = listed.map((note) => ({ ...note, retracted }));
  for (const id of keep.filter((kept) => !listed.some((note) => note.id === kept))) {
    try {
      notes.push(await reasoner.note(id));
    } catch (error) {
      // Its chain has been deleted.
      if (!(error instanceof ReasonerError)) throw error;
    }
  }
  return notes.sort((a, b) => b.at.localeCompare(a.at) || b.id.localeCompare(a.id)).map(noteLink);
}

const chains: Listing = {
  label: "Chains",
  whenEmpty: "No chains yet. They appear here as an agent thinks.",
  async list({ reasoner }, { cursor }) {
    const waiting = cursor ? [] : (await reasoner.list({ needsAttention: true, detailed: true })).chains;
    const page = await reasoner.list({ cursor, detailed: true });
    const rest = page.chains.filter(({ chainId }) => !waiting.some((chain) => chain.chainId === chainId));
    const need = waiting.length === 1 ? "1 chain needs" : `${waiting.length} chains need`;
    const caption = waiting.length > 0 ? `${need} you. The rest follow, latest first.` : "Most recently changed first.";
    return { caption, links: [...waiting, ...rest].map(chainLink), cursor: page.cursor };
  },
};

const decisions: Listing = {
  name: "decisions",
  label: "Decisions",
  whenEmpty: "No decision stands.",
  async list(memory, { cursor, keep }) {
    const page = await memory.reasoner.decisions({ cursor });
    const caption = "What finished chains concluded. Later sessions are told these, so retract one that is wrong.";
    return { caption, links: await noteLinks(memory, page.decisions, keep), cursor: page.cursor };
  },
};

const deadEnds: Listing = {
  name: "dead-ends",
  label: "Dead ends",
  whenEmpty: "No dead end stands.",
  async list(memory, { cursor, keep }) {
    const page = await memory.reasoner.deadEnds({ cursor });
    const caption = "Agents are reminded of these. Retract one that no longer holds.";
    return { caption, links: await noteLinks(memory, page.deadEnds, keep), cursor: page.cursor };
  },
};

const lessons: Listing = {
  name: "lessons",
  label: "Lessons",
  whenEmpty: "No lessons yet. The hooks draw them from an agent's tool calls.",
  list: async (memory) => ({
    caption: "What tool calls have taught about this project. Retract one that is wrong.",
    links: (await memory.lessons?.list())?.map(lessonLink) ?? [],
  }),
};

const retracted: Listing = {
  name: "retracted",
  label: "Retracted",
  whenEmpty: "Nothing has been retracted.",
  async list(memory, { cursor, keep }) {
    const page = await memory.reasoner.deadEnds({ retracted: true, cursor });
    const decided = cursor ? [] : (await memory.reasoner.decisions({ retracted: true, limit: Infinity })).decisions;
    const learned = (!cursor && (await memory.lessons?.list())) || [];
    const links = [
      ...(await noteLinks(memory, [...decided, ...page.deadEnds], keep, true)),
      ...learned.filter((lesson) => lesson.retracted || keep.includes(lesson.id)).map(lessonLink),
    ];
    return { caption: "Agents are no longer told these.", links, cursor: page.cursor };
  },
};

export const listingsOf = (memory: Memory): [Listing, ...Listing[]] => [
  chains,
  decisions,
  deadEnds,
  ...(memory.lessons ? [lessons] : []),
  retracted,
];

export const searchResults = (query: string): Listing => ({
  label: "Search",
  whenEmpty: "Nothing found. Search looks for whole words.",
  async list({ reasoner }, { cursor }) {
    const page = await reasoner.search({ query, cursor, detailed: true });
    const links = page.results.map((result) => resultLink(result, query));
    return { caption: "Best matches first.", links, cursor: page.cursor };
  },
});
