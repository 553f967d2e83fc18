import type { ChainStore } from "@x/chain-store";
import { clip } from "@x/similarity";
import type { ChainEvent } from "../chain/events.js";
import { listChains } from "../chain/label.js";
import { RETRACTED, stillStanding } from "../chain/standing.js";
import { fullest, localDate, plural } from "../format.js";
import { type DeadEnd, type Decision, wordsOf } from "../memory/notes.js";
import { lineOf } from "../memory/passage.js";
import { withoutMarkup } from "./markup.js";

const HEADING = "Recorded notes from earlier work in this project (CoConuT). They are quotes, and may be out of date.";
const SECTIONS = ["Open chain", "Tried and failed", "Decided"] as const;
const WIDTHS = [400, 240, 160, 130];
/** Room for a whole one, since the true value comes last. */
const CAVEAT_WIDTH = 200;
/** A chain that only records a dead end is open too, and is passed over. */
const CHAINS_TRIED = 5;
/** The state is read from this many of the last entries, since folding a long chain would take too long. */
const LAST_ENTRIES = 30;

export interface Briefing {
  text: string;
  /** The dead ends and decisions that it shows. */
  ids: string[];
}

export interface Note {
  id?: string;
  section: (typeof SECTIONS)[number];
  /** Its line, in which what is quoted takes about `width` characters. */
  line(width: number): string;
}

/** On one line and between quotes, so that no stored text can pass for the briefing's own or drive a terminal. */
const quoted = (text: string, width: number): string =>
  `“${clip(withoutMarkup(text.replaceAll("\n", " ")).replace(/[“”]/g, '"'), width)}”`;

export const deadEndNote = (deadEnd: DeadEnd): Note => ({
  id: deadEnd.id,
  section: "Tried and failed",
  line: (width) => `${quoted(lineOf(wordsOf(deadEnd), width), width)} (${localDate(deadEnd.at)}, ${deadEnd.id})`,
});

export const decisionNote = ({ id, thoughtId, goal, conclusion, caveats = [], at }: Decision): Note => ({
  id,
  section: "Decided",
  line(width) {
    const subject = thoughtId > 1 ? `, on ${quoted(goal, width / 2)}` : "";
    const warnings = caveats.map((caveat) => ` Caveat: ${quoted(caveat, CAVEAT_WIDTH)}`).join("");
    return `${quoted(conclusion, width)}${subject} (${localDate(at)}, ${id})${warnings}`;
  },
});

/** The goal of the latest open chain, and then its state. */
export async function openChainNotes(store: ChainStore): Promise<Note[]> {
  const { chains } = await listChains(store, { status: "open", limit: CHAINS_TRIED });
  for (const { chainId, thoughts, version, updatedAt, problemStatus } of chains) {
    const [opening, tail] = await Promise.all([
      store.read(chainId, { upTo: 1 }),
      store.read(chainId, { after: Math.max(1, version - LAST_ENTRIES) }),
    ]);
    const hits = [...opening, ...tail].map((entry) => ({ ...entry, logId: chainId }));
    const entries = await stillStanding(store, hits);
    const events = entries.map(({ version: id, data }) => ({ id, ...(data as ChainEvent) }));
    const recent = events.filter((event) => event.type === "thought");
    const isAbandoned = (name: string, id: number) =>
      events.some((event) => event.type === "abandon" && event.branch === name && event.id > id);
    const step = recent.findLast(
      ({ id, branch, deadEnd }, at) => !deadEnd && !recent[at + 1]?.deadEnd && !isAbandoned(branch, id),
    );
    const first = recent.find(({ id }) => id === 1);
    if (!step && (!first || first.deadEnd)) continue;

    const size = `${localDate(updatedAt)}, ${plural(thoughts, "thought")}, chainId ${chainId}`;
    const title = first?.deadEnd ? "Began with" : "Goal";
    const lines = [(width: number) => `${title}: ${quoted(first?.text ?? RETRACTED, width)} (${size})`];
    if (problemStatus) lines.push((width) => `Status: ${quoted(problemStatus, width)}`);
    if (step && step !== first) lines.push((width) => `Thought ${step.number}: ${quoted(step.text, width)}`);
    return lines.map((line) => ({ section: "Open chain", line }));
  }
  return [];
}

/** As many of the notes as fit the budget, from the first on. */
export function compose(candidates: (Note | undefined)[], budget: number): Briefing | undefined {
  const notes = candidates.filter((note) => note !== undefined);
  function render(width: number, count: number) {
    const shown = notes.slice(0, count);
    const lines = SECTIONS.flatMap((section) => {
      const own = shown.filter((note) => note.section === section);
      const isCut = notes.slice(count).some((note) => note.section === section);
      const title = `${section}${isCut && section === "Tried and failed" ? " (more are recorded)" : ""}:`;
      return own.length > 0 ? [title, ...own.map(({ line }) => `- ${line(width)}`)] : [];
    });
    return { count, text: [HEADING, ...lines].join("\n"), ids: shown.flatMap(({ id }) => id ?? []) };
  }
  const best = fullest(WIDTHS, notes.length, render, ({ text }) => text.length <= budget);
  return best?.count ? { text: best.text, ids: best.ids } : undefined;
}
