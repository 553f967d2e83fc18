// What can be said against a conclusion: false claims, and premises that no longer hold.
import { clip, terms } from "@x/similarity";
import { listed, listedNames } from "../format.js";
import { ancestry, descendsFrom } from "./ancestry.js";
import type { FalseClaim } from "./events.js";
import { type Chain, headOf, saysBlocked, staleNumbers, type Thought } from "./model.js";

const MAX_CLAIMS = 2;
/** A shorter value turns up by chance, so it corrects a claim only beside another of the claim's numbers. */
const DISTINCTIVE_LENGTH = 3;
/** Words that present a value as the outcome of any calculation, whatever that was about. */
const OUTCOME = "actually correct correction real answer result total sum product equals gives get make comes";
/** How many tokens on each side of a value can say what it is a value of. */
const REACH = 8;

type StandingClaim = FalseClaim & { thoughtNumber: number };

interface Watched {
  claims: StandingClaim[];
  /** The terms of the thoughts that made the claims. */
  subject: Set<string>;
  /** The numbers in the claims themselves. */
  figures: Set<string>;
}

const tokensIn = (text: string): string[] =>
  text.replace(/(?<=\d),(?=\d{3})/g, "").match(/\d+(?:[./-]\d+)*|\p{L}+(?:'\p{L}+)?/gu) ?? [];

const isFigure = (token: string) => /\d/.test(token);

/** Whether the value at `at` is given as the claim's: "17 * 23 = 391" and "the total is 391" are, "ticket 391" is not. */
function restates(tokens: string[], at: number, { subject, figures }: Watched): boolean {
  const [value = "", next = ""] = tokens.slice(at, at + 2);
  const before = tokens.slice(Math.max(0, at - REACH), at);
  const after = tokens.slice(at + 1, at + 1 + REACH);
  if ([...before, ...after].some((token) => token !== value && figures.has(token))) return true;
  if (isFigure(value) && value.length < DISTINCTIVE_LENGTH) return false;
  const label = terms(before.join(" ")).at(-1) ?? terms(next)[0];
  return label === undefined || subject.has(label) || terms(next).some((term) => subject.has(term));
}

/** The false claims in an ancestry that nothing has corrected, by a revision or by stating the real value. */
export function standingFalseClaims(head: Thought | undefined): StandingClaim[] {
  const byValue = new Map<string, Watched>();
  for (const { event, revisedBy } of [...ancestry(head)].reverse()) {
    for (const clause of byValue.size > 0 ? event.text.split(/[.!?;]\s|\n/) : []) {
      const tokens = tokensIn(clause);
      for (const [at, token] of tokens.entries()) {
        const watched = byValue.get(token);
        if (watched && (event.isRevision || restates(tokens, at, watched))) byValue.delete(token);
      }
    }
    for (const claim of revisedBy || event.deadEnd ? [] : (event.falseClaims ?? [])) {
      const tokens = tokensIn(claim.actual);
      const value = tokens.find(isFigure) ?? tokens.join(" ");
      const watched = byValue.get(value) ?? { claims: [], subject: new Set(terms(OUTCOME)), figures: new Set() };
      watched.claims.push({ ...claim, thoughtNumber: event.number });
      for (const term of terms(event.text)) watched.subject.add(term);
      for (const figure of tokensIn(claim.claim).filter(isFigure)) watched.figures.add(figure);
      byValue.set(value, watched);
    }
  }
  return [...byValue.values()].flatMap(({ claims }) => claims);
}

/** A conclusion that names its premises rests on those alone. One that names none rests on its whole ancestry. */
function staleUnder(chain: Chain, conclusion: Thought): number[] {
  if (conclusion.event.dependsOn && !chain.stale.has(conclusion)) return [];
  return staleNumbers([...chain.stale].filter((thought) => descendsFrom(conclusion, thought)));
}

/** The premises, near or far, that were retracted by their id. One that was revised has made its dependents stale. */
function retractedUnder(chain: Chain, conclusion: Thought): number[] {
  const reached = new Set([conclusion]);
  for (const { event } of reached) for (const id of event.dependsOn ?? []) reached.add(chain.thoughtAt(id));
  const premises = [...reached].slice(1);
  return staleNumbers(premises.filter(({ id, revisedBy }) => !revisedBy && chain.isRetracted(id)));
}

/** `caveats` are those of the lines that a later reader of the decision needs too. */
export function objectionsTo(chain: Chain, conclusion: Thought) {
  const stale = staleUnder(chain, conclusion);
  const undecided = [...chain.open].filter((branch) => {
    const head = headOf(branch);
    const isTaken = branch === chain.main || branch === conclusion.branch;
    return head && !isTaken && !descendsFrom(conclusion, head);
  });

  const lines = standingFalseClaims(conclusion)
    .slice(-MAX_CLAIMS)
    .map(
      ({ thoughtNumber, claim, actual }) =>
        `Thought ${thoughtNumber} has an uncorrected false claim: "${clip(claim, 80)}" (it is ${clip(actual, 40)}).`,
    );
  if (stale.length > 0) {
    lines.push(`The conclusion rests on stale thought ${listed(stale)}, whose premise was revised or abandoned.`);
  }
  const retracted = retractedUnder(chain, conclusion);
  if (retracted.length > 0) lines.push(`The conclusion rests on thought ${listed(retracted)}, which was retracted.`);
  const { problemStatus = "" } = conclusion.event;
  if (saysBlocked(problemStatus)) lines.push(`The chain ended unsolved: "${clip(problemStatus, 80)}".`);
  const caveats = [...lines];
  if (undecided.length > 0) {
    const names = listedNames(undecided.map(({ name }) => name));
    lines.push(`Branches still open: ${names}. Merge each, or abandon it with a reason.`);
  }
  return { lines, caveats, stale };
}
