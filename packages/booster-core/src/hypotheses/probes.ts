import type { Session } from "../session/session.js";
import { listed, rounded } from "../text.js";
import type { Hypothesis, Proposal } from "../types.js";
import type { Belief, Group } from "./belief.js";

const EPSILON = 1e-9;
/** What a 200-character step leaves for names; past it they go by position. */
const NAMES_IN_TEXT = 145;
const NAMES_IN_LABEL = 600;

/** Yes-or-no checks that narrow the suspects, the most information per cost first. */
export function probes({ hypotheses, history }: Session, belief: Belief, limit: number): Proposal[] {
  const taken = new Set(history.map(({ chosen }) => chosen.proposal.text));
  const open = belief.cells.flat().sort((a, b) => a - b);
  const costs = [...new Set(open.map((i) => belief.cost([i])))];
  const ranked = [...open.map((i) => [i]), ...costs.map((cost) => halve(belief, cost))]
    .filter((group) => group.length > 0)
    .map((group) => ({ group, gain: belief.gain([group]), cost: belief.cost(group) }))
    .filter(({ gain }) => gain > EPSILON)
    .sort((a, b) => Math.round((b.gain / b.cost - a.gain / a.cost) / EPSILON) || a.group.length - b.group.length);

  // A group and its complement are the same question, and the better way to ask it comes first.
  const asked = new Set<string>();
  const found: Proposal[] = [];
  for (const { group, cost } of ranked) {
    const rest = open.filter((i) => !group.includes(i));
    const text = question(named(hypotheses, group, NAMES_IN_TEXT), group.length, history.length + 1);
    if (asked.has(String(group)) || taken.has(text)) continue;
    asked.add(String(group)).add(String(rest));
    const outcomes = [group, rest].map((side) => ({
      label: `${side.length > 1 ? "among" : "confirmed"}: ${named(hypotheses, side, NAMES_IN_LABEL).join(", ")}`,
      prob: rounded(belief.mass(side)),
    }));
    found.push({
      text,
      rationale: `Yes leaves ${group.length} of ${open.length} suspects; no leaves ${rest.length}.`,
      howToVerify: 'Send observation "yes" or "no", or an outcome\'s label.',
      verification: { outcomes, cost },
      source: "heuristic",
    });
    if (found.length === limit) break;
  }
  return found;
}

/** From each cell, the likeliest suspects within `maxCost` that fit in half of its probability. */
function halve({ cells, mass, cost }: Belief, maxCost: number): Group {
  const group: number[] = [];
  for (const cell of cells) {
    let room = mass(cell) / 2 + EPSILON;
    for (const i of cell.toSorted((a, b) => mass([b]) - mass([a]))) {
      if (cost([i]) > maxCost || mass([i]) > room) continue;
      room -= mass([i]);
      group.push(i);
    }
  }
  return group.sort((a, b) => a - b);
}

function question(names: string[], size: number, iteration: number): string {
  if (size === 1) return `Is the cause ${names[0]}? Test it alone, with all else unchanged.`;
  const suspects = listed(names, "or");
  return suspects.length > NAMES_IN_TEXT + " or".length
    ? `Check ${iteration}: is the cause among the ${size} suspects of this step's first outcome? Test them together.`
    : `Is the cause among ${suspects}? Test them together.`;
}

function named(hypotheses: readonly Hypothesis[], group: Group, room: number): string[] {
  const names = group.map((i) => hypotheses[i]?.name ?? "");
  if (names.join(", ").length <= room) return names;
  const starts = group.filter((i) => !group.includes(i - 1));
  const ends = group.filter((i) => !group.includes(i + 1));
  return starts.map((start, run) => (start === ends[run] ? `#${start + 1}` : `#${start + 1}-#${(ends[run] ?? 0) + 1}`));
}
