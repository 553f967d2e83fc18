import { openAiSampler } from "@x/booster-core/openai";
import { type Benchmark, percent, printTable, readRows } from "../benchmark.js";
import { type Attempt, attemptAll, keyOf } from "../live/methods.js";

const DEFAULT_QUESTIONS = 100;
/** `solve` is serial, so several questions at once keep an endpoint busy. */
const DEFAULT_CONCURRENCY = 4;
const BAR_WIDTH = 30;

interface Result {
  gold: string | undefined;
  attempts: Record<string, Attempt>;
}

export const run: Benchmark = async (options) => {
  const { OPENAI_BASE_URL: baseUrl, OPENAI_MODEL: model, OPENAI_API_KEY: apiKey } = process.env;
  const { LIVE_MAX_TOKENS, LIVE_CONCURRENCY } = process.env;
  if (!model)
    throw new Error("Set OPENAI_MODEL, with OPENAI_BASE_URL for a local server or OPENAI_API_KEY for OpenAI.");
  const sampler = openAiSampler({ name: "The endpoint", baseUrl, apiKey, model, keySource: "OPENAI_API_KEY" });
  const config = LIVE_MAX_TOKENS ? { samplingMaxTokens: Number(LIVE_MAX_TOKENS) } : {};
  const rows = readRows<{ question: string; gold: string }>(options, "gsm8k").slice(
    0,
    options.size ?? DEFAULT_QUESTIONS,
  );

  const stop = new AbortController();
  const interrupt = () => stop.abort();
  process.on("SIGINT", interrupt);
  const results: Result[] = [];
  const queue = rows.values();
  const work = async () => {
    for (const { question, gold } of queue) {
      results.push({
        gold: keyOf(gold),
        attempts: await attemptAll(question, sampler, { config, signal: stop.signal }),
      });
      showProgress(results.length, rows.length);
    }
  };

  showProgress(0, rows.length);
  try {
    await Promise.all(Array.from({ length: Number(LIVE_CONCURRENCY || DEFAULT_CONCURRENCY) }, work));
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    stop.abort();
    process.off("SIGINT", interrupt);
    process.stderr.write("\n");
    if (results.length > 0) printTable(`${model} on ${results.length} questions of gsm8k`, summarize(results));
  }
};

function showProgress(done: number, total: number): void {
  const bar = "#".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "-");
  process.stderr.write(`\r[${bar}] ${done}/${total} questions. Ctrl+C prints the results so far.`);
}

function summarize(results: Result[]) {
  return Object.keys(results[0]?.attempts ?? {}).map((method) => {
    const total = (measure: (attempt: Attempt, gold: string | undefined) => number) =>
      results.reduce((sum, { attempts, gold }) => sum + (attempts[method] ? measure(attempts[method], gold) : 0), 0);
    const right = total(({ key }, gold) => Number(key === gold));
    return {
      Method: method,
      Right: `${right} (${percent(right, results.length)})`,
      "95% interval": wilsonInterval(right, results.length),
      Answered: total(({ key }) => Number(key !== undefined)),
      "Calls a question": (total(({ calls }) => calls) / results.length).toFixed(1),
      "Total tokens": total(({ tokens }) => tokens).toLocaleString("en"),
    };
  });
}

/** Unlike the normal approximation, this holds for few questions and for accuracy near 0. */
function wilsonInterval(right: number, total: number): string {
  const z = 1.96;
  const centre = right + z ** 2 / 2;
  const reach = z * Math.sqrt((right * (total - right)) / total + z ** 2 / 4);
  return `${percent(Math.max(0, centre - reach), total + z ** 2)} to ${percent(centre + reach, total + z ** 2)}`;
}
