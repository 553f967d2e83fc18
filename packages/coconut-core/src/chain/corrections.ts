import { terms } from "@x/similarity";
import type { FalseClaim } from "../replies.js";
import { ancestry } from "./ancestry.js";
import type { Thought } from "./model.js";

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
