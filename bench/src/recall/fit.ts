import { SIGNS, type Signs, scoreOf } from "../../../packages/coconut-core/src/dead-ends/match.js";
import type { Trial } from "./trials.js";

const ROUNDS = 1000;
const RATE = 0.6;
/** Keeps the weight of a sign that is seldom seen from running off. */
const SHRINKAGE = 0.05;

export const bestOf = (signs: Signs[], weights: Signs): Signs | undefined =>
  signs.reduce<Signs | undefined>(
    (best, one) => (scoreOf(one, weights) > scoreOf(best, weights) ? one : best),
    undefined,
  );

/**
 * Logistic regression by gradient descent, from weights of zero. A thought is as near to a dead end as its nearest clause.
 * Each trial says how much a missed retry and a wrong reminder cost in it.
 */
export function fit(trials: (Trial & { missCost: number; wrongCost: number })[]): Signs {
  const zeros = () => Object.fromEntries(SIGNS.map((name) => [name, 0])) as Signs;
  const [weights, travelled] = [zeros(), zeros()];
  for (let round = 0; round < ROUNDS; round++) {
    const slope = zeros();
    for (const { found, missCost, wrongCost } of trials) {
      for (const { isRight, signs } of found) {
        const best = bestOf(signs, weights);
        if (!best) continue;
        const belief = 1 / (1 + Math.exp(-scoreOf(best, weights)));
        for (const name of SIGNS) slope[name] += best[name] * (isRight ? missCost * (belief - 1) : wrongCost * belief);
      }
    }
    for (const name of SIGNS) {
      const step = slope[name] + SHRINKAGE * weights[name];
      travelled[name] = 0.9 * travelled[name] + step ** 2;
      weights[name] -= (RATE * (1 - round / ROUNDS) * step) / (Math.sqrt(travelled[name]) || 1);
    }
  }
  return weights;
}
