import { setTimeout as sleep } from "node:timers/promises";
import type { Environment } from "../environment.js";
import type { Host } from "../hosts/host.js";
import { applyEdit, BusyError, type Edit } from "./config-file.js";
import { isScriptOf } from "./launch.js";
import { lastingNode } from "./node.js";
import { hooksIn, planRemoval, planSetup } from "./plan.js";
import type { Extras } from "./server-entries.js";
import { type Target, targetsOf } from "./target.js";

export interface SetupOptions extends Extras {
  /** The words that start the server: Node, its script and its flags. */
  server: string[];
  /** Changes the project's config, not the user's. */
  project?: boolean;
  projectPath?: string;
  dryRun?: boolean;
  remove?: boolean;
}

const PATIENCE_MS = 20_000;
const RETRY_MS = 25;

/** Plans anew whenever another process has written one of the files since it was read. */
async function apply(plan: () => Edit[], dryRun: boolean, beforeWriting?: () => void): Promise<string[]> {
  const deadline = Date.now() + PATIENCE_MS;
  const report: string[] = [];
  for (;;) {
    try {
      // Every file is edited in memory before any is written.
      const edits = plan().filter(({ changes }) => changes.length > 0);
      if (!dryRun) beforeWriting?.();
      for (const edit of edits) {
        if (!dryRun) applyEdit(edit);
        report.push([edit.path, ...edit.changes].join("\n  "));
      }
      return report;
    } catch (error) {
      if (!(error instanceof BusyError) || Date.now() > deadline) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** A file that cannot be read stops only the setup that has to change it. */
function hasHooks(target: Target): boolean {
  try {
    return hooksIn(target).length > 0;
  } catch {
    return false;
  }
}

/** Adds the servers and the hooks to a host's config, or takes them out. It resolves to what to tell the user. */
export async function setUp(host: Host, options: SetupOptions, environment: Environment): Promise<string[]> {
  const { project = false, dryRun = false, remove } = options;
  if (options.booster && !isScriptOf("booster", options.booster, environment)) {
    throw new Error(`--booster: ${options.booster} is not the booster's dist/main.js.`);
  }
  const all = targetsOf(host, options.server, environment, options.projectPath);
  const targets = all.filter(({ scope }) => scope.project === project);
  // Where entries are already, they are kept up to date.
  const target = targets.find(hasHooks) ?? targets[0];
  if (!target) throw new Error("This folder's config is the user's own. Run setup in a project, or without --project.");

  const lasting = lastingNode(options.server[0] ?? "", environment);
  const report = remove
    ? await apply(() => targets.flatMap(planRemoval), dryRun)
    : await apply(() => planSetup(target, options), dryRun, lasting.write);
  if (lasting.write && !remove) report.push(`${lasting.path}\n  + a script that starts Node, also after an upgrade`);
  if (report.length === 0) {
    const files = [...new Set([target.scope.servers, target.scope.hooks])].join(" and ");
    return [`Nothing to change: CoConuT is ${remove ? "not" : "already"} set up in ${files}.`];
  }
  if (dryRun) return [...report, "This was a dry run: nothing was written."];
  if (remove) return [...report, "Removed. The projects' coconut-data/ folders are kept."];
  if (options.booster && host.keepsKeys) {
    const advice = "`booster-server doctor` says in which file to put it.";
    report.push(`${host.title} keeps OPENAI_API_KEY from its servers. ${advice}`);
  }
  if (project) report.push("These entries hold this machine's paths, so do not commit them.");
  const other = all.find((each) => each !== target && hasHooks(each))?.scope.hooks;
  if (other)
    report.push(`The hooks are in ${other} too, and may run twice. \`coconut-server doctor\` says what to do.`);
  return [...report, host.nextStep];
}
