import { checkClaims, evaluate, falseClaims } from "@x/claims";
import { all, create } from "mathjs";
import { type Benchmark, type BenchOptions, medianMs, ms, percent, printTable, readRows } from "../benchmark.js";

interface Solution {
  task?: string;
  steps: string[];
  firstError: number | null;
}
type Flags = (text: string) => boolean;

const floats = create(all ?? {});
const fractions = create(all ?? {}, { number: "Fraction" });

const flagsByClaims: Flags = (text) => falseClaims(text).length > 0;

/** The obvious alternative: cut out runs of digits and signs around "=", and let mathjs evaluate each side. */
const flagsByMathjs: Flags = (text) => {
  const plain = text
    .replace(/\\frac\{([^{}]*)\}\{([^{}]*)\}/g, "(($1)/($2))")
    .replace(/\\times|\\cdot|×/g, "*")
    .replace(/\\div|÷/g, "/")
    .replace(/\\left|\\right|\\[()[\]$]|\$|(?<=\d),(?=\d{3})/g, "");
  return (plain.match(/[-\d(][-+*/^().=\d ]*[\d)]/g) ?? []).some((run) => {
    const values = run.includes("=") ? run.split("=").map(valueByMathjs) : [];
    return values.some((value, i) => Math.abs(value - (values[i - 1] ?? value)) > 0.01 * Math.abs(value));
  });
};

function valueByMathjs(expression: string): number {
  try {
    return Number(floats.evaluate(expression));
  } catch {
    return Number.NaN;
  }
}

const share = (texts: string[], flags: Flags): string => {
  const count = texts.filter(flags).length;
  return `${percent(count, texts.length)} (${count})`;
};

function readTexts(options: BenchOptions) {
  const maths = readRows<Solution>(options, "processbench");
  const traces = readRows<Solution>(options, "bigbench-mistake");
  const arithmetic = traces.filter(({ task }) => task === "multistep_arithmetic");
  const errors = (rows: Solution[]) =>
    rows.flatMap(({ steps, firstError }) => (firstError === null ? [] : (steps[firstError] ?? [])));
  const good = (rows: Solution[]) => rows.flatMap(({ steps, firstError }) => steps.slice(0, firstError ?? undefined));
  return {
    arithmeticErrors: errors(arithmetic),
    arithmeticSteps: good(arithmetic),
    mathsErrors: errors(maths),
    mathsSteps: good(maths),
    otherSteps: good(traces.filter((row) => !arithmetic.includes(row))),
    thoughts: readRows<{ thoughts: string[] }>(options, "agent-runs").flatMap(({ thoughts }) =>
      thoughts.filter(Boolean),
    ),
    // Without the calculator annotations, which are no part of the prose.
    worked: readRows<{ solution: string }>(options, "gsm8k").map(({ solution }) => solution.replace(/<<.*?>>/g, "")),
  };
}
type Texts = ReturnType<typeof readTexts>;

function quality(texts: Texts): void {
  const measures: [string, string[]][] = [
    ["First errors caught, multistep_arithmetic", texts.arithmeticErrors],
    ["First errors caught, ProcessBench", texts.mathsErrors],
    ["Good steps flagged, ProcessBench", texts.mathsSteps],
    ["Good steps flagged, multistep_arithmetic", texts.arithmeticSteps],
    ["Good steps flagged, other BIG-Bench tasks", texts.otherSteps],
    ["Coding agents' thoughts flagged", texts.thoughts],
    ["GSM8K reference solutions flagged", texts.worked],
  ];
  printTable(
    "Quality",
    measures.map(([Measure, rows]) => ({
      Measure,
      Texts: rows.length,
      "@x/claims": share(rows, flagsByClaims),
      "Regex and mathjs": share(rows, flagsByMathjs),
    })),
  );
}

async function each(texts: string[], work: (text: string) => unknown): Promise<string> {
  const total = await medianMs(9, () => texts.map((text) => work(text)));
  return `${((1000 * total) / texts.length).toPrecision(3)} µs`;
}

async function speed({ arithmeticSteps, mathsSteps, thoughts }: Texts): Promise<void> {
  const expressions = arithmeticSteps
    .flatMap((step) => step.split(" = "))
    .filter((side) => /^\([-+*()\d ]+\)$/.test(side) && evaluate(side));
  const jobs: [string, string[], (text: string) => unknown, (text: string) => unknown][] = [
    ["Evaluate an expression exactly", expressions, evaluate, (text) => fractions.evaluate(text)],
    ["Check a multistep_arithmetic step", arithmeticSteps, checkClaims, flagsByMathjs],
    ["Check a ProcessBench step", mathsSteps, checkClaims, flagsByMathjs],
    ["Check a coding agent's thought", thoughts, checkClaims, flagsByMathjs],
  ];
  const rows = [];
  for (const [Job, texts, ours, theirs] of jobs) {
    rows.push({ Job, "@x/claims": await each(texts, ours), mathjs: await each(texts, theirs) });
  }
  printTable("Speed", rows);
}

async function growth({ mathsSteps }: Texts, size: number): Promise<void> {
  const inputs: [string, string][] = [
    ["ProcessBench steps", mathsSteps.join("\n\n")],
    ["Open brackets", "1 = ((((((((("],
    ["Towers of powers", "9^9^9 = "],
    ["False sums", "1 + 1 = 3, "],
    ["Huge factorials", "299!-300!=7="],
    ["False rewrites, the slowest input found", "x+1=x+2="],
  ];
  const rows = [];
  for (const [Text, piece] of inputs) {
    const time = async (length: number) => {
      const text = "".padEnd(length, piece);
      return ms(await medianMs(3, () => checkClaims(text)));
    };
    rows.push({ Text, [`${size} characters`]: await time(size), "Ten times that": await time(10 * size) });
  }
  printTable("Long and hostile text", rows);
}

export const run: Benchmark = async (options) => {
  const texts = readTexts(options);
  quality(texts);
  await speed(texts);
  await growth(texts, options.size ?? 32_000);
};
