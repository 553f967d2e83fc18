import { sum } from "../text.js";
import type { Standing } from "./tally.js";

/** The winner is unlikely to change, or no answer will ever lead, or the budget is spent. */
export type Verdict = "decided" | "no-consensus" | "max-samples";

/** Fitted together on recorded tallies, for the best accuracy at half the samples of Adaptive-Consistency. */
const LEAD = {
  /** The lead that an unopposed answer needs. */
  base: 3,
  /** A runner-up with many votes is a real rival, and takes a larger lead to beat. */
  rivalExponent: 0.3,
  /** When most votes are scattered, any answer that recurs stands out, and a smaller lead will do. */
  scatterExponent: 1.5,
};

/**
 * No answer will lead once the commonest has one sample in this many: half the budget, within these bounds. In the
 * replay 16 costs under 0.05 points and 8 costs 0.2, which is the price of not spending all of a small budget.
 */
const PATIENCE = { least: 8, most: 16 };
/** Two answers that are level with this many votes each will stay level. Giving up at 12 cost 0.2 points. */
const DEAD_HEAT = 20;

/** All that the rule reads. Votes are weighted, except for `mostVotes`. */
interface Count {
  samples: number;
  mostVotes: number;
  total: number;
  leader: number;
  runnerUp: number;
}

/** Why the vote should stop after `samples` of its `budget`, or undefined when it should go on. */
export const verdictOf = (
  standings: readonly Standing[],
  samples: number,
  budget: number,
  rule = LEAD,
): Verdict | undefined => judge(countOf(standings, samples), budget, rule);

/** How many more samples the vote will draw whatever they say. These can be drawn at once with none wasted. */
export function samplesSureToNeed(standings: readonly Standing[], samples: number, budget: number): number {
  const now = countOf(standings, samples);
  let more = 0;
  while (!futures(now, more).some((count) => judge(count, budget))) more++;
  return more;
}

/** Each way that `more` samples can split between the leader, the runner-up and answers of their own. */
function futures(now: Count, more: number): Count[] {
  const counts: Count[] = [];
  for (let backing = 0; backing <= more; backing++) {
    for (let opposing = 0; backing + opposing <= more; opposing++) {
      const first = now.leader + backing;
      const second = Math.max(now.runnerUp + opposing, backing + opposing < more ? 1 : 0);
      counts.push({
        samples: now.samples + more,
        mostVotes: now.mostVotes + backing,
        total: now.total + more,
        leader: Math.max(first, second),
        runnerUp: Math.min(first, second),
      });
    }
  }
  return counts;
}

function countOf(standings: readonly Standing[], samples: number): Count {
  const weights = standings.map(({ weight }) => weight);
  const mostVotes = Math.max(1, ...standings.map(({ votes }) => votes));
  return { samples, mostVotes, total: sum(weights), leader: weights[0] ?? 0, runnerUp: weights[1] ?? 0 };
}

function judge(
  { samples, mostVotes, total, leader, runnerUp }: Count,
  budget: number,
  rule = LEAD,
): Verdict | undefined {
  const lead = leader - runnerUp;
  const contested = (leader + runnerUp) / total;
  if (lead >= rule.base * (runnerUp + 1) ** rule.rivalExponent * contested ** rule.scatterExponent) return "decided";
  if (samples >= budget) return "max-samples";
  if (lead > budget - samples) return "decided";

  const patience = Math.min(PATIENCE.most, Math.max(PATIENCE.least, budget / 2));
  if (samples >= mostVotes * patience || (lead <= 1 && runnerUp >= DEAD_HEAT)) return "no-consensus";
  return undefined;
}
