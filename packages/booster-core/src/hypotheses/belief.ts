// A search by yes-or-no checks of groups of suspects: what a check would tell, and which tell most.

import { entropy } from "@x/bisect";
import { MAX_CANDIDATES } from "../schema.js";
import type { Session } from "../session/session.js";
import { listed, rounded, sum } from "../text.js";
import type { Proposal } from "../types.js";
import type { Names } from "./names.js";
import { isSearching, namesOf, positionsOf } from "./search.js";

/** The hypotheses, by index, that a check tells from the rest. */
export type Group = readonly number[];
export type Belief = NonNullable<ReturnType<typeof beliefOf>>;

const EPSILON = 1e-9;
/** What a search's reply of 700 characters leaves for a check's text and labels. */
const ROOM = 225;
/** More suspects are halved in their order, since a scattered half would take too long to write down. */
const FEW = 16;

/** What a step tests: the hypotheses that each of its outcomes names, or else those in its text. */
export function groupsTestedBy({ text, verification }: Proposal, names: Names): Group[] {
  const byOutcome = (verification?.outcomes ?? []).map(({ label }) => names.mentionedIn(label));
  const groups = byOutcome.some((group) => group.length > 0) ? byOutcome : [names.mentionedIn(text)];
  return groups.filter((group) => group.length > 0);
}

/** Splits each cell by a group, so that a cell holds the hypotheses that the checks cannot tell apart. */
function refine(cells: Group[], group: Group): Group[] {
  const inside = new Set(group);
  const halves = cells.flatMap((cell) => [cell.filter((i) => inside.has(i)), cell.filter((i) => !inside.has(i))]);
  return halves.filter((cell) => cell.length > 0);
}

/** Undefined unless there is a culprit to find. */
export function beliefOf(session: Session, names: Names) {
  if (!isSearching(session)) return undefined;
  const { hypotheses, pending } = session;
  const open = hypotheses.flatMap(({ prob }, i) => (prob > 0 ? i : []));
  const cells = pending.flatMap((step) => groupsTestedBy(step, names)).reduce(refine, [open]);
  const mass = (group: Group) => sum(group.map((i) => hypotheses[i]?.prob ?? 0));
  const known = entropy(cells.map(mass));
  return {
    open,
    /** The open hypotheses, grouped by what the steps that await an observation will not tell apart. */
    cells,
    mass,
    /** Expected bits that a check adds to those steps. So steps planned ahead complement each other. */
    gain: (groups: Group[]) => Math.max(0, entropy(groups.reduce(refine, cells).map(mass)) - known),
    /** A group is tested in one go, at the cost of its dearest member. */
    cost: (group: Group) => Math.max(0, ...group.map((i) => hypotheses[i]?.cost ?? 1)),
  };
}

/** Yes-or-no checks that narrow the suspects, the most information per cost first. */
export function* groupChecks(session: Session, belief: Belief): Generator<Proposal> {
  const { open } = belief;
  const costs = [...new Set(open.map((i) => belief.cost([i])))];
  const worth = (group: Group) => belief.mass(group) / belief.cost(group);
  // Suspects that the waiting checks single out already have nothing more to tell.
  const singles = belief.cells.flatMap((cell) => (cell.length > 1 ? cell : [])).map((i) => [i]);
  const bestSingles = singles.sort((a, b) => worth(b) - worth(a)).slice(0, MAX_CANDIDATES);
  const ranked = [...bestSingles, ...costs.map((cost) => halve(belief, cost))]
    .map((group) => ({ group, gain: belief.gain([group]), cost: belief.cost(group) }))
    .filter(({ gain }) => gain > EPSILON)
    .sort((a, b) => Math.round((b.gain / b.cost - a.gain / a.cost) / EPSILON) || a.group.length - b.group.length);

  // A group and its complement are the same question, and the better way to ask it comes first.
  const asked = new Set<string>();
  for (const { group, cost } of ranked) {
    const inside = new Set(group);
    const rest = open.filter((i) => !inside.has(i));
    if (asked.has(String(group))) continue;
    asked.add(String(group)).add(String(rest));
    const { text, labels } = worded(session, group, rest);
    const outcomes = [group, rest].map((side, i) => ({ label: labels[i] ?? "", prob: rounded(belief.mass(side)) }));
    yield {
      text,
      rationale: `Yes leaves ${group.length} of ${open.length} suspects; no leaves ${rest.length}.`,
      howToVerify: `Send observation: an outcome's label${session.pending.length === 0 ? ', or "yes" or "no"' : ""}.`,
      verification: { outcomes, cost },
      source: "heuristic",
    };
  }
}

/** From each cell, the likeliest suspects within `maxCost` that fit in half of its probability. */
function halve({ cells, mass, cost }: Belief, maxCost: number): Group {
  const group: number[] = [];
  for (const cell of cells) {
    let room = mass(cell) / 2 + EPSILON;
    for (const i of cell.length > FEW ? cell : cell.toSorted((a, b) => mass([b]) - mass([a]))) {
      if (cost([i]) > maxCost || mass([i]) > room) continue;
      room -= mass([i]);
      group.push(i);
    }
  }
  return group.sort((a, b) => a - b);
}

/** Suspects go by name where there is room, in the labels before the text, and otherwise by position. */
function worded(session: Session, group: Group, rest: Group) {
  const { history, search } = session;
  const byPosition = (side: Group) => positionsOf(side, search?.count ? "" : "#");
  const byName = (side: Group) => namesOf(session, side);
  const labels = (naming: typeof byName) =>
    [group, rest].map((side) => `${side.length > 1 ? "among" : "confirmed"}: ${naming(side).join(", ")}`);
  const question = (naming: typeof byName) =>
    group.length > 1
      ? `Is the cause among ${listed(naming(group), "or")}? Test with only those in play.`
      : `Is the cause ${naming(group)}? Test with only that in play.`;
  const pointer = `Check ${history.length + 1}: is the cause in the first outcome's list?`;
  const ways = [
    { text: question(byName), labels: labels(byName) },
    { text: pointer, labels: labels(byName) },
    { text: question(byName), labels: labels(byPosition) },
    { text: question(byPosition), labels: labels(byPosition) },
  ];
  const fitting = ways.find(({ text, labels }) => text.length + labels.join("").length <= ROOM);
  return fitting ?? { text: pointer, labels: labels(byPosition) };
}
