import { ancestry, descendsFrom } from "../chain/ancestry.js";
import { type Chain, headOf, type Thought } from "../chain/model.js";
import { staleNumbers } from "../chain/staleness.js";
import type { FalseClaim } from "../replies.js";
import { clip, listed } from "../text.js";

const MAX_CLAIMS = 2;
/** A value shorter than this turns up by chance, so it corrects a claim only in an equation or a revision. */
const DISTINCTIVE_LENGTH = 3;

type StandingClaim = FalseClaim & { thoughtNumber: number };

const valuesIn = (text: string): string[] =>
  text.replace(/(?<=\d),(?=\d{3})/g, "").match(/\d+(?:[./-]\d+)*|\p{L}+/gu) ?? [];

/** The false claims in an ancestry that nothing has corrected, by a revision or by stating the real value. */
export function standingFalseClaims(head: Thought | undefined): StandingClaim[] {
  const byValue = new Map<string, StandingClaim[]>();
  for (const { event, revisedBy } of [...ancestry(head)].reverse()) {
    const isDeliberate = event.isRevision || event.text.includes("=");
    for (const value of byValue.size > 0 ? valuesIn(event.text) : []) {
      if (isDeliberate || value.length >= DISTINCTIVE_LENGTH) byValue.delete(value);
    }
    for (const claim of revisedBy || event.deadEnd ? [] : (event.falseClaims ?? [])) {
      const values = valuesIn(claim.actual);
      const value = values.find((word) => /\d/.test(word)) ?? values.join(" ");
      const claims = byValue.get(value) ?? [];
      claims.push({ ...claim, thoughtNumber: event.number });
      byValue.set(value, claims);
    }
  }
  return [...byValue.values()].flat();
}

/** A conclusion that names its premises rests on those alone. One that names none rests on its whole ancestry. */
function staleUnder(chain: Chain, conclusion: Thought): number[] {
  if (conclusion.event.dependsOn && !chain.stale.has(conclusion)) return [];
  return staleNumbers([...chain.stale].filter((thought) => descendsFrom(conclusion, thought)));
}

export function objectionsTo(chain: Chain, conclusion: Thought): { lines: string[]; stale: number[] } {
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
  if (undecided.length > 0) {
    const names = listed(undecided.map(({ name }) => clip(name, 40)));
    lines.push(`Branches still open: ${names}. Merge each, or abandon it with a reason.`);
  }
  return { lines, stale };
}
