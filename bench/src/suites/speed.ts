import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Benchmark, elapsedMs, medianMs, ms, printTable } from "../benchmark.js";
import { BOOSTER, COCONUT } from "../servers.js";
import { startInstantModel } from "../speed/instant-model.js";
import { CAPPED, HEAP_CAP_MB, serverCaller } from "../speed/interfaces.js";
import { MAX_BRANCHES, PAST_LIMITS, TASK, type Times, timeBooster, timeCoconut, USUAL } from "../speed/jobs.js";
import { libraryCaller } from "../speed/library.js";

const INTERFACES = ["Library", "stdio", "HTTP"] as const;
const COMMAND_RUNS = 3;

const launches = (project: string, secrets: string) => ({
  coconut: { script: COCONUT, args: ["--project-path", project, "--max-branches", String(MAX_BRANCHES)] },
  booster: { script: BOOSTER, args: ["--secrets", secrets, "--max-steps", "100", "--llm-max-calls", "200"] },
});

type Launches = ReturnType<typeof launches>;

async function timeCommands({ coconut, booster }: Launches, scale: number, home: string): Promise<Times> {
  // `setup` writes to the home folder.
  const env = { ...CAPPED, HOME: home, USERPROFILE: home };
  const run = ({ script, args }: Launches["coconut"], words: string[]) =>
    promisify(execFile)(process.execPath, [script, ...words, ...args], { env, cwd: home, maxBuffer: 2 ** 28 });
  const [{ chainId }] = JSON.parse((await run(coconut, ["list", "--json"])).stdout).chains;
  const [{ id }] = JSON.parse((await run(coconut, ["dead-ends", "--json"])).stdout).deadEnds;
  const times: Times = new Map();
  for (const [launch, ...words] of [
    [coconut, "list"],
    [coconut, "search", "pool timeout"],
    [coconut, "show"],
    [coconut, "export", "--format", "html"],
    [coconut, "dead-ends"],
    [coconut, "retract", id],
    [coconut, "restore", id],
    [coconut, "record", chainId],
    [coconut, "setup", "claude-code"],
    [booster, "solve", TASK, "--iterations", String(USUAL.iterations * scale)],
    [booster, "vote", TASK, "--json", "--max-samples", String(USUAL.samples * scale)],
    [booster, "doctor"],
  ] as const) {
    times.set(`\`${words[0]}\``, await medianMs(COMMAND_RUNS, () => run(launch, words)));
  }
  return times.set("`delete`", await elapsedMs(() => run(coconut, ["delete", chainId])));
}

async function refusals({ coconut, booster }: Launches) {
  const rows = [];
  const servers = { coconut: await serverCaller("stdio", coconut), booster: await serverCaller("stdio", booster) };
  for (const [limit, tool, input] of PAST_LIMITS) {
    const server = tool === "CoConuT" ? servers.coconut : servers.booster;
    const attempt = () =>
      server.call(tool, input).then(
        () => "NOT REFUSED",
        (error: Error) => error.message,
      );
    rows.push({ Limit: limit, Error: await attempt(), Time: ms(await medianMs(5, attempt)) });
  }
  await Promise.all([servers.coconut.close(), servers.booster.close()]);
  return rows;
}

function printTimes(title: string, columns: Record<string, Times[]>): void {
  const jobs = Object.values(columns).at(-1)?.[0]?.keys() ?? [];
  const cell = (scales: Times[], job: string) =>
    scales
      .flatMap((times) => times.get(job) ?? [])
      .map(ms)
      .join(" / ");
  const cells = (job: string) => Object.entries(columns).map(([name, scales]) => [name, cell(scales, job)]);
  printTable(
    title,
    [...jobs].map((job) => ({ Call: job, ...Object.fromEntries(cells(job)) })),
  );
}

/** Every tool, command and engine call, at the usual size and at ten times that, or `size` times. */
export const run: Benchmark = async ({ size = 10 }) => {
  const scratch = mkdtempSync(join(tmpdir(), "speed-"));
  const model = await startInstantModel();
  const secrets = join(scratch, "secrets.txt");
  // The key is set here so that no real one is looked for; Cerebras comes first in the order of providers.
  writeFileSync(secrets, `CEREBRAS_BASE_URL=${model.baseUrl}\nCEREBRAS_API_KEY=scripted\nCEREBRAS_MODEL=instant\n`);
  const calls = { Library: [] as Times[], stdio: [] as Times[], HTTP: [] as Times[] };
  const commands: Times[] = [];

  for (const scale of new Set([1, size])) {
    for (const name of INTERFACES) {
      const project = mkdtempSync(join(scratch, "project-"));
      const launch = launches(project, secrets);
      const times: Times = new Map();
      for (const [app, timeJobs] of [
        ["coconut", timeCoconut],
        ["booster", timeBooster],
      ] as const) {
        const caller =
          name === "Library" ? libraryCaller(project, model.baseUrl) : await serverCaller(name, launch[app]);
        await timeJobs(caller, scale, times).finally(caller.close);
      }
      calls[name].push(times);
      if (name === "stdio") commands.push(await timeCommands(launch, scale, project));
    }
  }

  printTimes(
    `Median time at the usual size / at ${size} times that, with servers' heaps capped at ${HEAP_CAP_MB} MB`,
    calls,
  );
  printTimes("Commands, with the process's start", { "Command line": commands });
  printTable("One past each limit, over stdio", await refusals(launches(scratch, secrets)));
  model.close();
  rmSync(scratch, { recursive: true });
};
