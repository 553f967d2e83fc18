import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createMemoryStore } from "@x/chain-store";
import { openSqliteStore } from "@x/chain-store/sqlite";
import { createReasoner } from "@x/coconut-core";
import { promptBriefing } from "@x/coconut-core/briefing";
import { bestMatches, SIGNS, type Signs, WEIGHTS } from "../../../packages/coconut-core/src/dead-ends/match.js";
import { findDeadEnds } from "../../../packages/coconut-core/src/memory/recall.js";
import { type Benchmark, elapsedMs, ms, percent, printTable, quantile, readRows, seededRandom } from "../benchmark.js";
import { type Project, readPairs, readProjects, withInventedDeadEnds } from "../recall/corpora.js";
import { fit } from "../recall/fit.js";
import { record, type Trial, trialsIn } from "../recall/trials.js";

const FOLDS = 5;
/** The projects are the kind of text that matters, and the smallest corpus, so each of their thoughts counts for more. */
const PROJECT_COST = 3;
/** The share of a look-alike dead end's longer words that are drawn at random. */
const SCRAMBLED = 0.7;

const share = (part: number, whole: number) => (whole > 0 ? `${percent(part, whole)} (${part}/${whole})` : "");

function tally(name: string, trials: Trial[], weightsFor: (trial: Trial) => Signs | undefined) {
  const reminders = trials.map((trial) => bestMatches(trial.found, weightsFor(trial)));
  const right = reminders.flat().filter(({ isRight }) => isRight).length;
  const retries = trials.filter(({ isRetry }) => isRetry).length;
  const bothered = trials.filter(({ isRetry }, at) => !isRetry && reminders[at]?.length).length;
  return {
    Text: name,
    "Retries reminded": share(right, retries),
    "Reminders right": retries > 0 ? share(right, reminders.flat().length) : "",
    "Ordinary thoughts reminded": share(bothered, trials.length - retries),
  };
}

async function eachAlone(projects: Project[]): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const [project, one] of projects.entries()) {
    trials.push(...(await trialsIn([one])).map((trial) => ({ ...trial, project })));
  }
  return trials;
}

/** Agents often think at length before they propose a step. */
function afterRealThoughts(projects: Project[], thoughts: string[]): Project[] {
  const random = seededRandom(2);
  const lengthen = (retry: string) => `${thoughts[Math.floor(random() * thoughts.length)]}\n\n${retry}`;
  return projects.map(({ deadEnds }) => ({
    deadEnds: deadEnds.map((deadEnd) => ({ ...deadEnd, retries: deadEnd.retries?.map(lengthen) })),
    others: [],
  }));
}

export const run: Benchmark = async (options) => {
  const [projects, unseen, pairs] = [readProjects("projects"), readProjects("unseen"), readPairs()];
  const real = withInventedDeadEnds(readRows(options, "agent-actions"));
  const thoughts = real.flatMap(({ others }) => others);
  const crowd = projects.flatMap(({ deadEnds }) => deadEnds);
  const sets = {
    "Coding projects": await trialsIn(projects),
    "A second writer's projects": await trialsIn(readProjects("second-writer")),
    "The first projects' retries, after a real thought": await trialsIn(afterRealThoughts(projects, thoughts)),
    "Real runs": await trialsIn(real, crowd),
    "Near pairs, English": await eachAlone(pairs.filter(({ language }) => language === "en")),
    "Near pairs, nine other languages": await eachAlone(pairs.filter(({ language }) => language !== "en")),
  };
  const all = Object.values(sets).flatMap((trials, at) =>
    trials.map((trial) => ({
      ...trial,
      missCost: at < 2 ? PROJECT_COST : 1,
      wrongCost: at < 2 ? PROJECT_COST : 1,
    })),
  );
  const folds = Array.from({ length: FOLDS }, (_, fold) => fit(all.filter(({ project }) => project % FOLDS !== fold)));
  printTable(
    `Cross-validated over ${FOLDS} folds of whole projects`,
    Object.entries(sets).map(([name, trials]) => tally(name, trials, ({ project }) => folds[project % FOLDS])),
  );
  printTable("Kept out of the design, with the weights as shipped", [
    tally("Unseen coding projects", await trialsIn(unseen), () => WEIGHTS),
  ]);
  const fitted = fit(all);
  printTable(
    "Weights",
    SIGNS.map((name) => ({ Sign: name, Shipped: WEIGHTS[name], Fitted: fitted[name].toFixed(1) })),
  );

  await printRelated(projects, real);
  const rows = [];
  for (const size of [0, options.size ?? 5_000]) rows.push(await crowded(unseen, lookAlikes(projects, size), thoughts));
  printTable("Among look-alike dead ends in SQLite; times are per real thought", rows);
};

/** Each project is one chain. Its goal should bring up its own dead ends, and a real task of another subject none. */
async function printRelated(projects: Project[], real: Project[]): Promise<void> {
  const store = createMemoryStore();
  const reasoner = createReasoner({ store, loopWarnings: false });
  const chains: string[] = [];
  for (const { deadEnds, others } of projects) {
    for (const [at, thought] of others.entries()) await reasoner.think({ thought, thoughtNumber: at + 1 });
    for (const { deadEnd } of deadEnds) await reasoner.think({ thought: deadEnd, deadEnd: true });
    chains.push((await reasoner.get()).chainId);
  }
  const briefed = await Promise.all(
    projects.map(async ({ goal = "" }) => (await promptBriefing(store, goal))?.ids ?? []),
  );
  const own = briefed.map((ids, at) => ids.filter((id) => id.startsWith(chains[at] ?? "")));
  const strangers = await Promise.all(real.map(({ others: [first = ""] }) => promptBriefing(store, first)));
  printTable("Related: the briefing on a prompt", [
    {
      "Prompts briefed on their subject": share(own.filter((ids) => ids.length > 0).length, projects.length),
      "Notes on the subject": share(own.flat().length, briefed.flat().length),
      "Other tasks briefed": share(strangers.filter(Boolean).length, strangers.length),
    },
  ]);
}

/** Dead ends in the vocabulary of the corpus, so that they compete for the same keys. */
function lookAlikes(projects: Project[], count: number) {
  const random = seededRandom(1);
  const pick = (items: string[]) => items[Math.floor(random() * items.length)] ?? "";
  const longWord = /[a-z]{5,}/g;
  const texts = projects.flatMap(({ deadEnds }) => deadEnds.map(({ deadEnd }) => deadEnd));
  const pool = texts.join(" ").match(longWord) ?? [];
  return Array.from({ length: count }, () => ({
    deadEnd: pick(texts).replace(longWord, (word) => (random() < SCRAMBLED ? pick(pool) : word)),
  }));
}

async function crowded(projects: Project[], others: { deadEnd: string }[], thoughts: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "recall-"));
  const store = openSqliteStore(join(folder, "store.db"));
  try {
    // The wanted dead ends are the oldest, so they lose every tie.
    const wanted = projects.flatMap(({ deadEnds }) => deadEnds);
    const chains = await record(store, [...wanted, ...others]);
    const retries = wanted.flatMap((deadEnd) => deadEnd.retries?.map((retry) => ({ retry, deadEnd })) ?? []);
    let found = 0;
    for (const { retry, deadEnd } of retries) {
      const reminders = (await findDeadEnds(store, retry)).slice(0, 3);
      found += Number(reminders.some(({ chainId }) => chainId === chains.get(deadEnd)));
    }
    const times = [];
    for (const thought of thoughts) times.push(await elapsedMs(() => findDeadEnds(store, thought)));
    return {
      "Dead ends": chains.size,
      "Retries reminded": percent(found, retries.length),
      Median: ms(quantile(times, 0.5)),
      p95: ms(quantile(times, 0.95)),
    };
  } finally {
    await store.close();
    rmSync(folder, { recursive: true });
  }
}
