import { type DeadEnd, type Decision, type Note, type Reasoner, ReasonerError } from "@x/coconut-core";
import { type Document, heading, list, paragraph, quote, type Text } from "@x/renderers";
import { type Link, renderListPage } from "@x/renderers/page";
import { pathTo } from "../paths.js";
import { chainLink, type Lesson, lessonLink, noteLink, resultLink } from "./links.js";

/** A project, as the live view sees it. */
export interface Memory {
  /** All that the view may do with it. */
  reasoner: Pick<Reasoner, "list" | "get" | "search" | "decisions" | "deadEnds" | "note" | "retract" | "restore">;
  name: string;
  folder?: string;
  /** What its tool calls have taught, the retracted lessons included. */
  lessons?: { list(): Lesson[] | Promise<Lesson[]>; retract(id: string): unknown; restore(id: string): unknown };
  /** What the hooks have to say about it. */
  hooks?: {
    briefing(): Promise<{ text: string; silence?: string }>;
    warnings(): { at: string; host: string; message: string }[];
  };
}

/** The first has no name in the address. */
const TABS = [
  { label: "Chains", view: undefined },
  { label: "Decisions", view: "decisions" },
  { label: "Dead ends", view: "dead-ends" },
  { label: "Lessons", view: "lessons" },
  { label: "Retracted", view: "retracted" },
] as const;

interface Asked {
  view: (typeof TABS)[number]["view"];
  q?: string;
  cursor?: string;
  /** Notes that an open page shows, and that stay in it though they no longer belong. */
  keep: string[];
}

type Listing = { caption: string; whenEmpty: string; links: Link[]; next?: string };

/** Reads only one page, so that its cost does not grow with the project. */
async function listingOf({ reasoner, lessons }: Memory, { view, q, cursor, keep }: Asked): Promise<Listing> {
  async function noteLinks(listed: (DeadEnd | Decision)[]): Promise<Link[]> {
    const notes: Note[] = listed.map((note) => ({ ...note, retracted: view === "retracted" }));
    for (const id of keep.filter((kept) => !listed.some((note) => note.id === kept))) {
      const note = await reasoner.note(id).catch(unlessDeleted);
      if (note) notes.push(note);
    }
    return notes.sort((a, b) => b.at.localeCompare(a.at) || b.id.localeCompare(a.id)).map(noteLink);
  }

  if (q) {
    const { results, cursor: next } = await reasoner.search({ query: q, cursor, detailed: true });
    const links = results.map((result) => resultLink(result, q));
    return { caption: "Best matches first.", whenEmpty: "Nothing found. Search looks for whole words.", links, next };
  }
  switch (view) {
    case "decisions": {
      const { decisions, cursor: next } = await reasoner.decisions({ cursor });
      const caption = "What finished chains concluded. Later sessions are told these, so retract one that is wrong.";
      return { caption, whenEmpty: "No decision stands.", links: await noteLinks(decisions), next };
    }
    case "dead-ends": {
      const { deadEnds, cursor: next } = await reasoner.deadEnds({ cursor });
      const caption = "Agents are reminded of these. Retract one that no longer holds.";
      return { caption, whenEmpty: "No dead end stands.", links: await noteLinks(deadEnds), next };
    }
    case "lessons": {
      const links = (await lessons?.list())?.map(lessonLink) ?? [];
      const caption = "What tool calls have taught about this project. Retract one that is wrong.";
      return { caption, whenEmpty: "No lessons yet. The hooks draw them from an agent's tool calls.", links };
    }
    case "retracted": {
      const { deadEnds, cursor: next } = await reasoner.deadEnds({ retracted: true, cursor });
      const decided = cursor ? [] : (await reasoner.decisions({ retracted: true, limit: Infinity })).decisions;
      const learned = (!cursor && (await lessons?.list())) || [];
      const unlearned = learned.filter((lesson) => lesson.retracted || keep.includes(lesson.id));
      const links = [...(await noteLinks([...decided, ...deadEnds])), ...unlearned.map(lessonLink)];
      return { caption: "Agents are no longer told these.", whenEmpty: "Nothing has been retracted.", links, next };
    }
    default: {
      const waiting = cursor ? [] : (await reasoner.list({ needsAttention: true, detailed: true })).chains;
      const { chains, cursor: next } = await reasoner.list({ cursor, detailed: true });
      const rest = chains.filter(({ chainId }) => !waiting.some((chain) => chain.chainId === chainId));
      const need = waiting.length === 1 ? "1 chain needs" : `${waiting.length} chains need`;
      const caption = waiting[0] ? `${need} you. The rest follow, latest first.` : "Most recently changed first.";
      const links = [...waiting, ...rest].map(chainLink);
      return { caption, whenEmpty: "No chains yet. They appear here as an agent thinks.", links, next };
    }
  }
}

/** Passes over the error for a chain that has been deleted. */
export function unlessDeleted(error: unknown): undefined {
  if (!(error instanceof ReasonerError)) throw error;
}

async function hookNews({ hooks }: Memory): Promise<Document[]> {
  if (!hooks) return [];
  const { text, silence = "Nothing." } = await hooks.briefing();
  const warnings = hooks.warnings().map(({ at, host, message }): Text => [{ time: at }, ` · ${host}\n${message}`]);
  return [
    [heading(2, "What the hooks would tell an agent now"), text ? quote(text) : paragraph(silence)],
    [heading(2, "The guard's latest warnings"), warnings.length > 0 ? list(warnings) : paragraph("None.")],
  ];
}

/** One page of one view of a project's memory, or of a search through it. An unknown cursor is a `ReasonerError`. */
export async function renderHome(memory: Memory, query: URLSearchParams): Promise<string> {
  const q = query.get("q")?.trim();
  const cursor = query.get("cursor") || undefined;
  const tabs = TABS.filter((tab) => tab.view !== "lessons" || memory.lessons);
  const view = q ? undefined : tabs.find((tab) => tab.view === query.get("view"))?.view;
  const keep = [...new Set(query.getAll("keep"))];
  const { caption, whenEmpty, links, next } = await listingOf(memory, { view, q, cursor, keep });
  const notice = query.has("gone") ? "That page is gone: its chain may have been deleted. " : "";
  const emptyCaption = cursor ? "No more." : whenEmpty;
  const page = {
    kind: "CoConuT · project memory",
    title: memory.name,
    facts: memory.folder ? [{ code: memory.folder }] : [],
    tabs: tabs.map((tab) => ({ label: tab.label, path: pathTo({ view: tab.view }), current: !q && tab.view === view })),
    search: { label: "Search every chain", query: q },
    caption: notice + (links.length > 0 ? caption : emptyCaption),
    links,
    more: [
      ...(cursor ? [{ label: "← First page", path: pathTo({ view, q }) }] : []),
      ...(next ? [{ label: "Next page →", path: pathTo({ view, q, cursor: next }) }] : []),
    ],
    aside: await hookNews(memory),
  };
  return renderListPage(page, { live: true });
}
