import type { BisectResult, Commit, Progress, Tally } from "@x/bisect/git";
import { countOf, heading, paragraph, quote } from "@x/renderers";
import { narrowingTable, narrowingTerms } from "./narrowing.js";
import { percent, section } from "./wording.js";

const MOST_COMMITS = 8;
const MOST_LINES = 20;

const named = ({ commit, subject }: Commit) => `${commit.slice(0, 12)} ${subject}`;
const rateOf = ({ runs, failures }: Tally) =>
  `${failures} of ${countOf(runs, "run")} (${percent(failures / (runs || 1))})`;
const costOf = ({ runs, checkouts }: BisectResult) => `${countOf(runs, "run")}, ${countOf(checkouts, "checkout")}`;
const captionOf = ({ verdict }: BisectResult) => (verdict === "skipped" ? "Why one was skipped" : "A failing run");

const notesOf = ({ note }: BisectResult) => (note ? [note] : []);
const outputLines = ({ output = "" }: BisectResult) => output.split(/[\r\n]/).filter((line) => line.trim());

export const progressLine = ({ remaining, leader, runs, failures }: Progress, seconds: number): string =>
  `${countOf(remaining, "commit")} left, likeliest ${leader.commit.slice(0, 7)} (${percent(leader.probability)}), ` +
  `${countOf(runs, "run")} (${failures} failed), ${Math.floor(seconds / 60)}m${Math.floor(seconds % 60)}s`;

/** The verdict, and then what bears it out. */
function findings({ verdict, culprit, before, after, remaining = [] }: BisectResult): string[] {
  const rates = (first: string, second: string) => `Failed ${first}: ${rateOf(before)}. ${second}: ${rateOf(after)}.`;
  if (culprit) {
    const sureness = `Probability: ${(100 * culprit.probability).toFixed(1)}%.`;
    return [`Culprit: ${named(culprit)}`, sureness, rates("without it", "With it")];
  }
  const more = remaining.length > MOST_COMMITS ? [`and ${remaining.length - MOST_COMMITS} more`] : [];
  const left = [...remaining.slice(0, MOST_COMMITS).map(named), ...more].map((line) => `  ${line}`);
  const copy =
    "Commits are tested in a clean copy: add --build for build output, and --copy for other untracked files.";
  if (before.runs + after.runs === 0) return ["No commit could be tested.", copy];
  if (verdict === "skipped") return ["Skipped commits hide the culprit. It may be any of:", ...left];
  if (verdict === "undecided") return ["Undecided. Run the same command to go on. The likeliest:", ...left];
  if (verdict === "no-failure")
    return ["No culprit: the bad end never failed. A failure rarer than 1 in 60 may have been missed.", copy];
  const older = "No culprit: it fails as often at the start, so the failure may be older than the range.";
  return [older, rates("at the start", "Later"), copy];
}

export function describeBisect(result: BisectResult): string {
  const output = outputLines(result).slice(-MOST_LINES);
  const shown = output.length > 0 ? [`${captionOf(result)}:`, ...output.map((line) => `  | ${line}`)] : [];
  return [...findings(result), ...notesOf(result), `${costOf(result)}.`, ...shown].join("\n");
}

export async function renderBisectPage(title: string, result: BisectResult): Promise<string> {
  const { renderPage } = await import("@x/renderers/page");
  const [verdict = "", ...details] = findings(result);
  const narrowing = result.narrowing();
  const asCode = outputLines(result).map((line) => `    ${line}`);
  const summary = [
    paragraph({ strong: verdict }),
    ...[...details, ...notesOf(result)].map((line) => paragraph(line.trim())),
    heading(2, "Search"),
    narrowingTable(narrowing),
    ...(result.output ? [heading(2, captionOf(result)), quote(asCode.join("\n"))] : []),
  ];
  const appendix = section("What the figures mean", narrowingTerms(narrowing));
  const graph = { nodes: [] };
  return renderPage({ kind: "Reasoning Booster", title, facts: [costOf(result)], summary, graph, appendix });
}
