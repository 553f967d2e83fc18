import { type Ballot, samplesSureToNeed, tallyBallots, verdictOf } from "@x/booster-core";
import { type BenchOptions, printTable, readRows, seededRandom } from "../benchmark.js";
import { drawUntil, isAdaptivelyConsistent, plainMajority } from "./baselines.js";

const CAP = 40;
const DEFAULT_SHUFFLES = 500;
const RIGHT = "right";

interface Row {
  right: number;
  wrong: number[];
  unanswered: number;
}

type Answers = (string | undefined)[];
type Method = (answers: Answers) => { winner: string | undefined; samples: number; waits: number };

const serial = (drawn: Answers) => ({ winner: plainMajority(drawn), samples: drawn.length, waits: drawn.length });

const METHODS: Record<string, Method> = {
  "Majority of 40": (answers) => ({ ...serial(answers), waits: 1 }),
  "Adaptive-Consistency": (answers) => serial(drawUntil(answers, isAdaptivelyConsistent)),
  "Stop at a lead of 3": (answers) => serial(drawUntil(answers, (leader, runnerUp) => leader - runnerUp >= 3)),
  "`vote`": (answers) => replayVote(answers.map(ballotFor), CAP),
};

/** Runs the library's own rule over recorded ballots. A wait is one batch of samples drawn at once. */
export function replayVote(ballots: Ballot[], budget: number) {
  for (let samples = 0, waits = 0; ; waits++) {
    const standings = tallyBallots(ballots.slice(0, samples));
    if (verdictOf(standings, samples, budget)) {
      return { winner: standings[0]?.answer.key, solution: standings[0]?.solution, samples, waits };
    }
    samples += samplesSureToNeed(standings, samples, budget);
  }
}

const ballotFor = (key: string | undefined): Ballot => ({
  solution: "",
  answer: key === undefined ? undefined : { key, text: key },
  refuted: false,
});

export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(Math.floor(random() * rest.length), 1));
}

export function reportStopping(options: BenchOptions): void {
  const rows = readRows<Row>(options, "vote-tallies");
  const shuffles = options.size ?? DEFAULT_SHUFFLES;
  const random = seededRandom(1);
  const questions = rows.map(({ right, wrong, unanswered }) => {
    const pool: Answers = [
      ...Array<string>(right).fill(RIGHT),
      ...wrong.flatMap((count, index) => Array<string>(count).fill(`wrong ${index}`)),
      ...Array<undefined>(unanswered).fill(undefined),
    ];
    const orders = Array.from({ length: shuffles }, () => shuffled(pool, random).slice(0, CAP));
    return Object.values(METHODS).map((method) => {
      const runs = orders.map(method);
      return {
        accuracy: 100 * mean(runs.map(({ winner }) => Number(winner === RIGHT))),
        samples: mean(runs.map(({ samples }) => samples)),
        waits: mean(runs.map(({ waits }) => waits)),
      };
    });
  });

  const column = (method: number, measure: "accuracy" | "samples" | "waits") =>
    questions.map((methods) => methods[method]?.[measure] ?? Number.NaN);
  const majority = column(0, "accuracy");
  const table = Object.keys(METHODS).map((name, method) => {
    const gaps = column(method, "accuracy").map((accuracy, question) => accuracy - (majority[question] ?? 0));
    return {
      Rule: name,
      Accuracy: `${mean(column(method, "accuracy")).toFixed(2)}%`,
      "Points from majority": method === 0 ? "" : `${mean(gaps).toFixed(2)} ± ${standardError(gaps).toFixed(2)}`,
      Samples: mean(column(method, "samples")).toFixed(2),
      "Of Adaptive-Consistency": (mean(column(method, "samples")) / mean(column(1, "samples"))).toFixed(3),
      Waits: mean(column(method, "waits")).toFixed(1),
    };
  });
  printTable(`Stopping: a replay of ${rows.length} recorded questions, ${shuffles} shuffles each`, table);
}

export const mean = (values: number[]) => values.reduce((total, value) => total + value, 0) / values.length;

function standardError(values: number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}
