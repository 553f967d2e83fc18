import { MAX_CANDIDATES } from "../schema.js";
import type { Session } from "../session/session.js";
import type { TaskKind } from "../task/kind.js";
import { inTurn, listed, rounded } from "../text.js";
import type { Hypothesis, Proposal } from "../types.js";
import type { Belief, Group } from "./belief.js";

const EPSILON = 1e-9;
/** What a 200-character step leaves for names; past it they go by position. */
const NAMES_IN_TEXT = 140;
const NAMES_IN_LABEL = 600;

/** Ways to put a check, in turn for checks that are planned together. In each, "yes" means that the cause is there. */
const QUESTIONS = [
  {
    one: (suspect: string) => `Is the cause ${suspect}? Test it alone, with all else unchanged.`,
    many: (suspects: string[]) => `Is the cause among ${listed(suspects, "or")}? Test them together.`,
  },
  {
    one: (suspect: string) => `Undo or bypass only ${suspect}: does the symptom go away?`,
    many: (suspects: string[]) => `Undo or bypass ${listed(suspects)} at once: does the symptom go away?`,
  },
  {
    one: (suspect: string) => `Carry only ${suspect} over to a working case: does it fail too?`,
    many: (suspects: string[]) => `Carry ${listed(suspects)} over to a working case: does it fail too?`,
  },
];

/** Yes-or-no checks that narrow the suspects, the most information per cost first. */
export function probes(session: Session, belief: Belief, kind: TaskKind): Proposal[] {
  const { hypotheses, steps, pending } = session;
  // A puzzle has nothing to undo and no symptom.
  const turn = kind === "puzzle" ? 0 : pending.filter(({ verification }) => verification).length;
  const taken = new Set(steps.map(({ verification }) => verification?.outcomes[0]?.label));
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
    const outcomes = [group, rest].map((side) => ({
      label: `${side.length > 1 ? "among" : "confirmed"}: ${named(hypotheses, side, NAMES_IN_LABEL).join(", ")}`,
      prob: rounded(belief.mass(side)),
    }));
    if (asked.has(String(group)) || taken.has(outcomes[0]?.label)) continue;
    asked.add(String(group)).add(String(rest));
    found.push({
      text: question(session, group, turn),
      rationale: `Yes leaves ${group.length} of ${open.length} suspects; no leaves ${rest.length}.`,
      howToVerify: `Send observation: an outcome's label${pending.length === 0 ? ', or "yes" or "no"' : ""}.`,
      verification: { outcomes, cost },
      source: "heuristic",
    });
    if (found.length === MAX_CANDIDATES) break;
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

function question({ hypotheses, history }: Session, group: Group, turn: number): string {
  const { one, many } = inTurn(QUESTIONS, turn);
  const names = named(hypotheses, group, NAMES_IN_TEXT);
  if (group.length === 1) return one(names.join(""));
  if (names.join(", ").length > NAMES_IN_TEXT) {
    return `Check ${history.length + 1}: is the cause among the ${group.length} suspects of this step's first outcome?`;
  }
  return many(names);
}

function named(hypotheses: readonly Hypothesis[], group: Group, room: number): string[] {
  const names = group.map((i) => hypotheses[i]?.name ?? "");
  if (names.join(", ").length <= room) return names;
  const starts = group.filter((i) => !group.includes(i - 1));
  const ends = group.filter((i) => !group.includes(i + 1));
  return starts.map((start, run) => (start === ends[run] ? `#${start + 1}` : `#${start + 1}-#${(ends[run] ?? 0) + 1}`));
}
