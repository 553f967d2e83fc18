import type { Narrowing, NarrowingRow, SessionView } from "@x/booster-core";
import { type Block, countOf, heading, paragraph, type Text, table } from "@x/renderers";
import { percent, term } from "./wording.js";

/** More suspects than this do not fit side by side on a phone, and are drawn as a histogram. */
const MAX_COLUMNS = 3;
const MOST_NAMED = 6;

const withShortHashes = (text = "") => text.replace(/\b([\da-f]{7})[\da-f]{5,}\b/g, "$1");

function eventOf({ observation = "At the start", trial }: NarrowingRow): string {
  const text = trial ? `${trial.test}: ${trial.failures} of ${countOf(trial.runs, "run")} failed` : observation;
  return withShortHashes(text);
}

const cellOf = (prob: number): Text => (prob > 0 ? { meter: prob, label: percent(prob) } : "ruled out");

/** The probabilities after each observation. */
export function narrowingTable({ columns, rows }: Narrowing): Block {
  const isNarrow = columns.length <= MAX_COLUMNS;
  const ends = [withShortHashes(columns[0]), withShortHashes(columns.at(-1))] as const;
  const histogram = ({ probs, leader }: NarrowingRow): Text[] => [
    { bars: probs, ends, label: `The probabilities from ${ends[0]} to ${ends[1]}` },
    probs.some(Boolean) ? `${withShortHashes(leader.name)} (${percent(leader.probability)})` : "none",
  ];
  const cells = rows.map((row) => [eventOf(row), ...(isNarrow ? row.probs.map(cellOf) : histogram(row))]);
  return table(["After", ...(isNarrow ? columns.map(withShortHashes) : ["Probabilities", "Likeliest"])], cells);
}

/** It is drawn from the evidence as it stands, since later runs may have overturned a step that named a culprit. */
function headline({ culprit, probe, verdict, message, state }: SessionView): Block[] {
  const { failureRate: rate, hypotheses = [] } = state.uncertainty ?? {};
  const flakiness = rate === undefined ? "" : ` A bad state fails about ${percent(rate)} of its runs.`;
  if (culprit) {
    const sureness = `, with a probability of ${percent(culprit.probability)}.`;
    return [paragraph("The culprit is ", { strong: culprit.name }, sureness, flakiness)];
  }
  const open = hypotheses.filter(({ prob }) => prob > 0).sort((a, b) => b.prob - a.prob);
  if (open.length === 0) return [paragraph({ strong: "Everything listed has been ruled out." })];
  const named = open.slice(0, MOST_NAMED).map(({ name, prob }) => `${withShortHashes(name)} (${percent(prob)})`);
  const others = open.length > named.length ? `, and ${countOf(open.length - named.length, "other")}` : "";
  const runs = probe && probe.runs > 1 ? `, up to ${countOf(probe.runs, "time")}` : "";
  return [
    ...(message && (probe || verdict) ? [paragraph({ strong: message })] : []),
    ...(probe ? [paragraph("Next, test ", { strong: probe.test }, `${runs}.`, flakiness)] : []),
    ...(verdict ? [] : [paragraph(`Still in question: ${named.join(", ")}${others}.`)]),
  ];
}

export const narrowingBlocks = (session: SessionView): Block[] =>
  session.narrowing ? [heading(2, "Search"), ...headline(session), narrowingTable(session.narrowing)] : [];

export const narrowingTerms = (narrowing?: Narrowing): Text[] =>
  narrowing && narrowing.columns.length > MAX_COLUMNS
    ? [term("Probabilities", "one bar for each suspect, in their order. Each row is scaled to its tallest bar.")]
    : [];
