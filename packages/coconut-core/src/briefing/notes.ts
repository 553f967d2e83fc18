import { clip } from "@x/similarity";
import { wordsOf } from "../memory/dead-end.js";
import { fullest } from "../memory/fit.js";
import { lineOf } from "../memory/passage.js";
import type { DeadEnd, Decision } from "../replies.js";
import { localDate } from "../text.js";
import { withoutMarkup } from "./markup.js";

const HEADING = "Recorded notes from earlier work in this project (CoConuT). They are quotes, and may be out of date.";
const SECTIONS = ["Open chain", "Tried and failed", "Decided"] as const;
const WIDTHS = [400, 240, 160, 130];
/** Room for a whole one, since the true value comes last. */
const CAVEAT_WIDTH = 200;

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
export const quoted = (text: string, width: number): string =>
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

/** As many of the notes as fit the budget, from the first on. */
export function compose(notes: Note[], budget: number): Briefing | undefined {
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
