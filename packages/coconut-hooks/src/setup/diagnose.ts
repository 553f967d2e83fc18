import { accessSync, constants, statSync } from "node:fs";
import { basename } from "node:path";
import { loadSqlite } from "@x/chain-store/sqlite";
import { withoutMarkup } from "@x/coconut-core/briefing";
import type { Environment, HookSettings } from "../environment.js";
import { filesIn, reasonOf, statsOf } from "../files.js";
import { startNotes } from "../hooks/notes.js";
import { placeOf, switchedOffBy } from "../hooks/place.js";
import { KEPT_DAYS, troubleIn } from "../hooks/record.js";
import type { Host } from "../hosts/host.js";
import { nearestExisting } from "./config-file.js";
import { installationIn, switchedOff } from "./installation.js";
import type { Extras } from "./server-entries.js";
import { setupCommand, targetsOf } from "./target.js";

export interface Finding {
  text: string;
  fault?: boolean;
}

export interface DoctorOptions extends Pick<Extras, "spareBooster"> {
  /** The words that start the server: Node and its script. */
  server: string[];
  /** The settings of a hook that is given these arguments. */
  settingsIn(args: string[]): HookSettings;
}

function lastEvent({ name, nextStep }: Host, records: string): string {
  const files = filesIn(records).filter((file) => basename(file).startsWith(`${name}.`));
  const latest = files.reduce((time, file) => Math.max(time, statsOf(file)?.mtimeMs ?? 0), 0);
  if (latest) return `a hook last ran at ${new Date(latest).toISOString()}.`;
  return `no hook has run in the last ${KEPT_DAYS} days. ${nextStep}`;
}

/** What is wrong with a host's config and what is not, and the flags that its hooks are given. */
function examine(host: Host, options: DoctorOptions, environment: Environment) {
  const targets = targetsOf(host, options.server, environment, options.settingsIn([]).projectPath);
  const found = targets.flatMap((target) => installationIn(target, options) ?? []);
  const args = found.at(-1)?.args;
  if (!args) return undefined;
  const hooked = found.filter(({ hasHooks }) => hasHooks).map(({ scope }) => scope);
  const isDoubled = hooked.length > 1;
  // Mending a copy that should go would only bring it back.
  const faults = found.flatMap(({ scope, faults }) => (isDoubled && scope.project ? [] : faults));
  if (isDoubled) {
    const files = hooked.map(({ hooks }) => hooks).join(" and in ");
    const again = hooked[0]?.project ? `, and then ${setupCommand(host, "--project")}` : "";
    faults.unshift(
      `the hooks are in ${files}, and may run twice. Run ${setupCommand(host, "--project --remove")}${again}.`,
    );
  }
  const remarks = faults.length > 0 ? [] : found.map(({ summary }) => summary);
  if (!options.settingsIn(args).loopWarnings) remarks.push("loop warnings are turned off.");
  remarks.push(lastEvent(host, environment.records));
  return { faults: [...faults, ...targets.flatMap(switchedOff)], remarks, args };
}

/** Follows a hook's way from the host's config to the briefing, and changes nothing. */
export async function diagnose(hosts: Host[], options: DoctorOptions, environment: Environment): Promise<Finding[]> {
  const { variables, records } = environment;
  const findings: Finding[] = [];
  const say = (text: string) => findings.push({ text });
  const complain = (text: string) => findings.push({ text, fault: true });
  function check(prefix: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      complain(prefix + reasonOf(error));
    }
  }

  let hookArgs: string[] | undefined;
  for (const host of hosts) {
    check(`${host.title}: `, () => {
      const { faults = [], remarks = [], args } = examine(host, options, environment) ?? {};
      for (const fault of faults) complain(`${host.title}: ${fault}`);
      for (const remark of remarks) say(`${host.title}: ${remark}`);
      hookArgs ??= args;
    });
  }
  if (findings.length === 0) {
    const name = hosts.map(({ name }) => name).join(", ");
    const command =
      hosts.length > 1 ? `${setupCommand({ name: "HOST" })}, with one of ${name}` : setupCommand({ name });
    complain(`The hooks are not set up. Run ${command}.`);
  }

  check(`Tool calls cannot be recorded in ${records}, so no loop is noticed: `, () => {
    const nearest = nearestExisting(records);
    if (!statSync(nearest).isDirectory()) throw new Error(`${nearest} is not a folder`);
    accessSync(nearest, constants.W_OK);
    const trouble = troubleIn(records).read().at(-1);
    say(`Record of tool calls: ${records}`);
    if (trouble) say(`The last thing that kept a hook silent, at ${trouble.at}: ${trouble.message}`);
  });

  const place = placeOf(options.settingsIn(hookArgs ?? []), environment, variables.CLAUDE_PROJECT_DIR);
  if (!place.shared) check("", loadSqlite);
  say(`Project: ${place.location?.folder ?? "none"}`);
  const off = switchedOffBy(place);
  if (off) return [...findings, { text: `The hooks say and record nothing here: ${off} turns them off.` }];
  const { text, silence, fault } = await startNotes(place);
  if (!text) return [...findings, { text: `No briefing. ${silence}`, fault }];
  if (fault && silence) complain(silence);
  say(`A session that starts here is told:\n\n${withoutMarkup(text)}`);
  return findings;
}
