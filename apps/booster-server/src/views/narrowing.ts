import type { Narrowing, NarrowingRow, SessionView } from "@x/booster-core";
import { type Block, countOf, heading, paragraph, type Text, table } from "@x/renderers";
import { percent, term } from "./wording.js";

/** More suspects than this do not fit side by side, and are drawn as a histogram. */
const MAX_COLUMNS = 6;

function eventOf({ observation = "At the start", trial }: NarrowingRow): string {
  return trial ? `${trial.test}: ${trial.failures} of ${countOf(trial.runs, "run")} failed` : observation;
}

const cellOf = (prob: number): Text => (prob > 0 ? { meter: prob, label: percent(prob) } : "ruled out");

function narrowingTable({ columns, rows, ordered }: Narrowing): Block {
  const headed = (names: string[], cells: (row: NarrowingRow) => Text[]) =>
    table(
      ["After", ...names, "Bits left"],
      rows.map((row) => [eventOf(row), ...cells(row), row.entropy.toFixed(1)]),
    );
  if (columns.length <= MAX_COLUMNS) return headed(columns, ({ probs }) => probs.map(cellOf));
  return headed(["Probabilities", ...(ordered ? ["95% within"] : []), "Likeliest"], ({ probs, leader, range = [] }) => [
    { bars: probs, label: `The probabilities from ${columns[0]} to ${columns.at(-1)}` },
    ...(ordered ? [[...new Set(range)].join(" to ")] : []),
    probs.some(Boolean) ? `${leader.name} (${percent(leader.probability)})` : "none",
  ]);
}

function standing({ culprit, probe, state }: SessionView): Block[] {
  const rate = state.uncertainty?.failureRate;
  const flakiness = rate === undefined ? "" : ` A bad state fails about ${percent(rate)} of its runs.`;
  if (culprit) {
    const sureness = `, with a probability of ${percent(culprit.probability)}.`;
    return [paragraph("The culprit is ", { strong: culprit.name }, sureness, flakiness)];
  }
  const runs = probe && probe.runs > 1 ? `, up to ${countOf(probe.runs, "time")}` : "";
  return probe ? [paragraph("Next, test ", { strong: probe.test }, `${runs}.`, flakiness)] : [];
}

/** A histogram names no suspect but the leader. */
function likeliest({ state }: SessionView): Block[] {
  const open = (state.uncertainty?.hypotheses ?? []).filter(({ prob }) => prob > 0).sort((a, b) => b.prob - a.prob);
  const named = open.slice(0, MAX_COLUMNS).map(({ name, prob }) => `${name} (${percent(prob)})`);
  const others = open.length > named.length ? `, and ${countOf(open.length - named.length, "other")}` : "";
  return open.length > 1 ? [paragraph(`Still in question: ${named.join(", ")}${others}.`)] : [];
}

/** Where a search stands, and its probabilities after each observation. */
export function narrowingBlocks(session: SessionView): Block[] {
  const { narrowing, culprit } = session;
  if (!narrowing) return [];
  const named = culprit || narrowing.columns.length <= MAX_COLUMNS;
  return [heading(2, "Search"), ...standing(session), ...(named ? [] : likeliest(session)), narrowingTable(narrowing)];
}

export function narrowingTerms({ narrowing }: SessionView): Text[] {
  if (!narrowing) return [];
  const drawn = narrowing.columns.length > MAX_COLUMNS;
  return [
    ...(drawn ? [term("Probabilities", "the suspects in their order. Each row is scaled to its tallest bar.")] : []),
    ...(drawn && narrowing.ordered ? [term("95% within", "the stretch that holds the culprit 19 times in 20.")] : []),
    term("Bits left", "about how many ideal yes-or-no tests it would still take to find the culprit."),
  ];
}
