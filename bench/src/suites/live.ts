import { ProviderError, type Sampler } from "@x/booster-core";
import { openAiSampler } from "@x/booster-core/openai";
import { type Benchmark, percent, printTable, readRows } from "../benchmark.js";
import { type Attempt, attemptAll, type Outcome, SAMPLES } from "../live/methods.js";
import { readRecording, sharedReplies } from "../live/recording.js";

const DEFAULT_QUESTIONS = 80;
/** Repair and `solve` were developed on replies to the questions before this one. */
const FIRST_QUESTION = 300;
/** Several questions at once keep an endpoint busy. */
const DEFAULT_CONCURRENCY = 4;
const BAR_WIDTH = 30;

type Result = Outcome & { gold: number };

/** To the cent. */
const isRight = (answer: number | undefined, gold: number): boolean => Math.abs((answer ?? Number.NaN) - gold) <= 0.01;

const noModel: Sampler = () => Promise.reject(new ProviderError("The recording has no such reply."));

/** With LIVE_REPLAY, or with no model, only the recording's questions are run, each on the solutions that it has. */
export const run: Benchmark = async (options) => {
  const { OPENAI_BASE_URL: baseUrl, OPENAI_MODEL: model, OPENAI_API_KEY: apiKey } = process.env;
  const { LIVE_MAX_TOKENS, LIVE_CONCURRENCY, LIVE_RECORDING, LIVE_REPLAY } = process.env;
  if (!model && !LIVE_RECORDING)
    throw new Error("Set OPENAI_MODEL, with OPENAI_BASE_URL for a local server or OPENAI_API_KEY for OpenAI.");
  const sampler = model
    ? openAiSampler({ name: "The endpoint", baseUrl, apiKey, model, keySource: "OPENAI_API_KEY" })
    : noModel;
  const config = LIVE_MAX_TOKENS ? { samplingMaxTokens: Number(LIVE_MAX_TOKENS) } : {};
  const samplers = sharedReplies(sampler, LIVE_RECORDING);
  const recorded = !model || LIVE_REPLAY ? readRecording(LIVE_RECORDING) : undefined;
  const countFor = (task: string) =>
    Math.min(SAMPLES, recorded?.filter(({ question }) => question === task).length ?? SAMPLES);
  const rows = readRows<{ question: string; gold: number }>(options, "gsm-hard")
    .slice(recorded ? 0 : FIRST_QUESTION)
    .filter(({ question }) => countFor(question) > 0)
    .slice(0, options.size ?? (recorded ? undefined : DEFAULT_QUESTIONS));

  const stop = new AbortController();
  const interrupt = () => stop.abort();
  process.on("SIGINT", interrupt);
  const results: Result[] = [];
  const queue = rows.values();
  const work = async () => {
    for (const { question, gold } of queue) {
      results.push({
        gold,
        ...(await attemptAll(question, countFor(question), samplers, { config, signal: stop.signal })),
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
    if (results.length > 0) {
      printTable(`${model ?? "A recording"} on ${results.length} questions of gsm-hard`, summarize(results));
      printTable("Each sample, before and after repair", [repairs(results)]);
    }
  }
};

function showProgress(done: number, total: number): void {
  const bar = "#".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "-");
  process.stderr.write(`\r[${bar}] ${done}/${total} questions. Ctrl+C prints the results so far.`);
}

function summarize(results: Result[]) {
  return Object.keys(results[0]?.attempts ?? {}).map((method) => {
    const total = (measure: (attempt: Attempt, gold: number) => number) =>
      results.reduce((sum, { attempts, gold }) => sum + (attempts[method] ? measure(attempts[method], gold) : 0), 0);
    const right = total(({ answer }, gold) => Number(isRight(answer, gold)));
    return {
      Method: method,
      Right: `${right} (${percent(right, results.length)})`,
      "95% interval": wilsonInterval(right, results.length),
      "Calls a question": (total(({ calls }) => calls) / results.length).toFixed(1),
      "Total tokens": total(({ tokens }) => tokens).toLocaleString("en"),
    };
  });
}

function repairs(results: Result[]) {
  const samples = results.flatMap(({ gold, samples }) =>
    samples.map(({ stated, repaired }) => ({ before: isRight(stated, gold), after: isRight(repaired, gold) })),
  );
  const [before, after] = [samples.filter((s) => s.before).length, samples.filter((s) => s.after).length];
  return {
    Samples: samples.length,
    "Right as stated": before,
    "Right after repair": after,
    Ratio: (after / before).toFixed(2),
    "Right ones spoiled": samples.filter((s) => s.before && !s.after).length,
  };
}

/** Unlike the normal approximation, this holds for few questions and for accuracy near 0. */
function wilsonInterval(right: number, total: number): string {
  const z = 1.96;
  const centre = right + z ** 2 / 2;
  const reach = z * Math.sqrt((right * (total - right)) / total + z ** 2 / 4);
  return `${percent(Math.max(0, centre - reach), total + z ** 2)} to ${percent(centre + reach, total + z ** 2)}`;
}
