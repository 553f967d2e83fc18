import { entropy } from "@x/bisect";
import { BoosterError } from "../errors.js";
import type { HypothesisInput } from "../schema.js";
import type { Session } from "../session/session.js";
import { oneLine, sum } from "../text.js";
import type { Hypothesis, Proposal } from "../types.js";
import type { Names } from "./names.js";

/** The hypotheses, by index, that a check tells from the rest. */
export type Group = readonly number[];

/** Weights that are left out share what the given ones leave of 1, or count as average when those leave nothing. */
export function probabilities(weights: readonly (number | undefined)[]): number[] {
  const given = weights.filter((weight) => weight !== undefined);
  const total = sum(given);
  const missing = total < 0.999 ? (1 - total) / (weights.length - given.length) : total / given.length;
  const filled = weights.map((weight) => weight ?? missing);
  return filled.map((weight) => weight / (sum(filled) || 1));
}

export function toHypotheses(inputs: readonly HypothesisInput[]): Hypothesis[] {
  const names = inputs.map(({ name }) => oneLine(name));
  const keys = names.map((name) => name.normalize("NFKC").toLowerCase());
  const twice = names.find((_, i) => keys.indexOf(keys[i] ?? "") < i);
  if (twice) throw new BoosterError(`hypotheses: "${twice}" is listed twice. Give each a name of its own.`);
  const priors = inputs.map(({ prior }) => prior);
  if (priors.includes(undefined) && priors.some((prior = 0) => prior > 1)) {
    throw new BoosterError("hypotheses: priors above 1 are weights. Give one to each, or send fractions such as 0.7.");
  }
  const probs = probabilities(priors);
  if (inputs.length > 0 && !(sum(probs) > 0)) throw new BoosterError("hypotheses: give at least one a prior above 0.");
  return inputs.map(({ cost }, i) => ({ name: names[i] ?? "", prob: probs[i] ?? 0, ...(cost && { cost }) }));
}

export const remaining = (hypotheses: readonly Hypothesis[]): Hypothesis[] => hypotheses.filter(({ prob }) => prob > 0);

/** Whether there is still a culprit to find among the hypotheses. */
export const isSearching = (session: Session): boolean => !session.choosing && remaining(session.hypotheses).length > 1;

/** What a step tests: the hypotheses that each of its outcomes names, or else those in its text. */
export function groupsTestedBy({ text, verification }: Proposal, names: Names): Group[] {
  const byOutcome = (verification?.outcomes ?? []).map(({ label }) => names.mentionedIn(label));
  const groups = byOutcome.some((group) => group.length > 0) ? byOutcome : [names.mentionedIn(text)];
  return groups.filter((group) => group.length > 0);
}

/** Splits each cell by each group, so that a cell holds the hypotheses that the checks cannot tell apart. */
function refine(cells: readonly Group[], groups: readonly Group[]): readonly Group[] {
  return groups.reduce((parts, group) => {
    const inside = new Set(group);
    return parts
      .flatMap((cell) => [cell.filter((i) => inside.has(i)), cell.filter((i) => !inside.has(i))])
      .filter((cell) => cell.length > 0);
  }, cells);
}

export interface Belief {
  /** The open hypotheses, grouped by what the steps that await an observation will not tell apart. */
  cells: readonly Group[];
  mass(group: Group): number;
  /** Expected bits that a check adds to those steps. So steps planned ahead complement each other. */
  gain(groups: readonly Group[]): number;
  /** A group is tested in one go, at the cost of its dearest member. */
  cost(group: Group): number;
}

/** Undefined unless there is a culprit to find. */
export function beliefOf(session: Session, names: Names): Belief | undefined {
  if (!isSearching(session)) return undefined;
  const { hypotheses, pending } = session;
  const open = hypotheses.flatMap(({ prob }, i) => (prob > 0 ? i : []));
  const cells = refine(
    [open],
    pending.flatMap((step) => groupsTestedBy(step, names)),
  );
  const mass = (group: Group) => sum(group.map((i) => hypotheses[i]?.prob ?? 0));
  const known = entropy(cells.map(mass));
  return {
    cells,
    mass,
    gain: (groups) => Math.max(0, entropy(refine(cells, groups).map(mass)) - known),
    cost: (group) => group.reduce((dearest, i) => Math.max(dearest, hypotheses[i]?.cost ?? 1), 0),
  };
}
