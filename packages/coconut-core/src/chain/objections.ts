import { clip } from "@x/similarity";
import { listed } from "../text.js";
import { descendsFrom } from "./ancestry.js";
import { standingFalseClaims } from "./corrections.js";
import { type Chain, headOf, saysBlocked, type Thought, thoughtAt } from "./model.js";
import { staleNumbers } from "./staleness.js";
import { standingIn } from "./standing.js";

const MAX_CLAIMS = 2;

/** A conclusion that names its premises rests on those alone. One that names none rests on its whole ancestry. */
function staleUnder(chain: Chain, conclusion: Thought): number[] {
  if (conclusion.event.dependsOn && !chain.stale.has(conclusion)) return [];
  return staleNumbers([...chain.stale].filter((thought) => descendsFrom(conclusion, thought)));
}

/** The premises, near or far, that were retracted by their id. One that was revised has made its dependents stale. */
function retractedUnder(chain: Chain, conclusion: Thought): number[] {
  const reached = new Set([conclusion]);
  for (const { event } of reached) for (const id of event.dependsOn ?? []) reached.add(thoughtAt(chain, id));
  const premises = [...reached].slice(1);
  return staleNumbers(premises.filter(({ id, revisedBy }) => !revisedBy && standingIn(chain, id).retracted));
}

/** `caveats` are those of the lines that a later reader of the decision needs too. */
export function objectionsTo(
  chain: Chain,
  conclusion: Thought,
): { lines: string[]; caveats: string[]; stale: number[] } {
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
    const names = listed(undecided.map(({ name }) => clip(name, 40)));
    lines.push(`Branches still open: ${names}. Merge each, or abandon it with a reason.`);
  }
  return { lines, caveats, stale };
}
