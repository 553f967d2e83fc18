import { type Ballot, castBallot, samplesSureToNeed, tallyBallots, verdictOf } from "@x/booster-core";
import { type BenchOptions, percent, printTable, readRows, seededRandom } from "../benchmark.js";
import { plainMajority } from "./baselines.js";
import { mean, shuffled } from "./stopping.js";

const BUDGET = 16;
const SHUFFLES = 50;

type Method = (ballots: Ballot[]) => { solution: string | undefined; samples: number };

const majorityOf: Method = (ballots) => {
  const winner = plainMajority(ballots.map(({ answer }) => answer?.text));
  return { solution: ballots.find(({ answer }) => answer?.text === winner)?.solution, samples: ballots.length };
};

/** Runs the library's own rule over recorded ballots. */
function replayVote(ballots: Ballot[], budget: number) {
  for (let samples = 0; ; ) {
    const standings = tallyBallots(ballots.slice(0, samples));
    if (verdictOf(standings, samples, budget)) return { solution: standings[0]?.solution, samples };
    samples += samplesSureToNeed(standings, samples, budget);
  }
}

const METHODS: Record<string, Method> = {
  "One sample": ([first]) => ({ solution: first?.solution, samples: 1 }),
  [`Majority of ${BUDGET} by wording`]: majorityOf,
  "`vote` without claim checks": (ballots) =>
    replayVote(
      ballots.map((ballot) => ({ ...ballot, refuted: false })),
      BUDGET,
    ),
  "`vote`": (ballots) => replayVote(ballots, BUDGET),
};

/** Every attempt at the game ends in "= 24", so a vote is right when the solution that it returns is. */
export async function reportChecking(options: BenchOptions): Promise<void> {
  const rows = readRows<{ numbers: string; texts: string[]; correct: boolean[] }>(options, "game24-samples");
  const random = seededRandom(1);
  const puzzles = await Promise.all(
    rows.map(async ({ numbers, texts, correct }) => ({
      correct,
      ballots: await Promise.all(texts.map((text) => castBallot({ text }, [], `Make 24 from ${numbers}.`))),
    })),
  );
  const trials = puzzles.flatMap(({ ballots, correct }) => {
    const right = new Set<string | undefined>(
      ballots.filter((_, index) => correct[index]).map(({ solution }) => solution),
    );
    return Array.from({ length: SHUFFLES }, () => ({ right, ballots: shuffled(ballots, random).slice(0, BUDGET) }));
  });
  const table = Object.entries(METHODS).map(([name, method]) => {
    const runs = trials.map(({ right, ballots }) => ({ right, ...method(ballots) }));
    return {
      Method: name,
      Solved: percent(runs.filter(({ right, solution }) => right.has(solution)).length, runs.length),
      Samples: mean(runs.map(({ samples }) => samples)).toFixed(1),
    };
  });
  printTable(`Claim checks: a replay of GPT-4 on ${rows.length} Game of 24 puzzles, ${SHUFFLES} shuffles each`, table);
}
