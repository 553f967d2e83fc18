import { sum } from "../text.js";
import type { Standing } from "./tally.js";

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
type Count = ReturnType<typeof countOf>;

function countOf(standings: readonly Standing[], samples: number) {
  const weights = standings.map(({ weight }) => weight);
  const mostVotes = Math.max(1, ...standings.map(({ votes }) => votes));
  return { samples, mostVotes, total: sum(weights), leader: weights[0] ?? 0, runnerUp: weights[1] ?? 0 };
}

/** Why the vote should stop after `samples` of its `budget`, or undefined when it should go on. */
export function verdictOf(standings: readonly Standing[], samples: number, budget: number, rule = LEAD) {
  return judge(countOf(standings, samples), budget, rule);
}

/** How many more samples the vote will draw whatever they say. These can be drawn at once with none wasted. */
export function samplesSureToNeed(standings: readonly Standing[], samples: number, budget: number): number {
  const now = countOf(standings, samples);
  for (let more = 0; ; more++) {
    // Each way that they can split between the leader, the runner-up and answers of their own.
    for (let backing = 0; backing <= more; backing++) {
      for (let opposing = 0; backing + opposing <= more; opposing++) {
        const first = now.leader + backing;
        const second = Math.max(now.runnerUp + opposing, backing + opposing < more ? 1 : 0);
        const totals = { samples: samples + more, mostVotes: now.mostVotes + backing, total: now.total + more };
        const future = { ...totals, leader: Math.max(first, second), runnerUp: Math.min(first, second) };
        if (judge(future, budget, LEAD)) return more;
      }
    }
  }
}

/** The winner is unlikely to change, or the budget is spent, or no answer will ever lead. */
function judge({ samples, mostVotes, total, leader, runnerUp }: Count, budget: number, rule: typeof LEAD) {
  const lead = leader - runnerUp;
  const contested = (leader + runnerUp) / total;
  if (lead >= rule.base * (runnerUp + 1) ** rule.rivalExponent * contested ** rule.scatterExponent) return "decided";
  if (samples >= budget) return "max-samples";
  if (lead > budget - samples) return "decided";

  const patience = Math.min(PATIENCE.most, Math.max(PATIENCE.least, budget / 2));
  if (samples >= mostVotes * patience || (lead <= 1 && runnerUp >= DEAD_HEAT)) return "no-consensus";
  return undefined;
}
