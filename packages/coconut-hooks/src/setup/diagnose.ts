import { accessSync, constants, existsSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { loadSqlite } from "@x/chain-store/sqlite";
import { withoutMarkup } from "@x/coconut-core/briefing";
import type { Environment, HookSettings } from "../environment.js";
import { locate, type Place, startNotes } from "../hooks/notes.js";
import { switchedOffBy } from "../hooks/off.js";
import { KEPT_DAYS, recordFiles } from "../hooks/record.js";
import { lastTrouble, reasonOf } from "../hooks/trouble.js";
import type { Host } from "../hosts/host.js";
import { installationIn, switchedOff } from "./installation.js";
import { lastingNode } from "./node.js";
import { type Extras, scopesOf } from "./plan.js";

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

const problem = (text: string): Finding => ({ text, fault: true });

function lastEvent({ name, config }: Host, records: string): string {
  const latest = recordFiles(records).find(({ context }) => basename(context).startsWith(`${name}.`));
  if (latest) return `a hook last ran at ${new Date(latest.modifiedMs).toISOString()}.`;
  return `no hook has run in the last ${KEPT_DAYS} days. ${config.nextStep}`;
}

function examine(
  host: Host,
  options: DoctorOptions,
  environment: Environment,
): { findings: Finding[]; args?: string[] } {
  const [node = "", ...rest] = options.server;
  const target = { host, environment, server: [lastingNode(node, environment).path, ...rest] };
  try {
    const scopes = scopesOf(host, environment, options.settingsIn([]).projectPath);
    const found = scopes.flatMap((scope) => installationIn(target, scope, options) ?? []);
    const args = found.at(-1)?.args;
    if (!args) return { findings: [] };
    const hooked = found.filter(({ hasHooks }) => hasHooks).map(({ scope }) => scope);
    const setup = `coconut-server setup ${host.name}`;
    const again = hooked[0]?.project ? `, and then \`${setup} --project\`` : "";
    const doubled = `the hooks are in ${hooked.map(({ hooks }) => hooks).join(" and in ")}, and may run twice. Run \`${setup} --project --remove\`${again}.`;
    // Mending a copy that should go would only bring it back.
    const faults =
      hooked.length > 1
        ? [doubled, ...found.flatMap(({ scope, faults }) => (scope.project ? [] : faults))]
        : found.flatMap(({ faults }) => faults);
    const sound = faults.length > 0 ? [] : found;
    const findings = [
      ...[...faults, ...scopes.flatMap((scope) => switchedOff(target, scope))].map(problem),
      ...sound.map(({ scope, servers }) => ({ text: `set up in ${scope.hooks}, with ${servers.join(" and ")}.` })),
      ...(options.settingsIn(args).loopWarnings ? [] : [{ text: "loop warnings are turned off." }]),
      { text: lastEvent(host, environment.records) },
    ];
    return { findings: findings.map((finding) => ({ ...finding, text: `${host.title}: ${finding.text}` })), args };
  } catch (error) {
    return { findings: [problem(`${host.title}: ${reasonOf(error)}`)] };
  }
}

function record(records: string): Finding[] {
  let nearest = records;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    if (!statSync(nearest).isDirectory()) throw new Error(`${nearest} is not a folder`);
    accessSync(nearest, constants.W_OK);
    const trouble = lastTrouble(records);
    return [
      { text: `Record of tool calls: ${records}` },
      ...(trouble ? [{ text: `The last thing that kept a hook silent, at ${trouble.at}: ${trouble.message}` }] : []),
    ];
  } catch (error) {
    return [problem(`Tool calls cannot be recorded in ${records}, so no loop is noticed: ${reasonOf(error)}`)];
  }
}

function sqlite({ shared }: Place): Finding[] {
  try {
    if (!shared) loadSqlite();
    return [];
  } catch (error) {
    return [problem(reasonOf(error))];
  }
}

async function briefing(place: Place): Promise<Finding[]> {
  const off = switchedOffBy(place);
  if (off) return [{ text: `The hooks say and record nothing here: ${off} turns them off.` }];
  const { text, silence, fault } = await startNotes(place);
  if (!text) return [{ text: `No briefing. ${silence}`, fault }];
  return [
    ...(fault && silence ? [problem(silence)] : []),
    { text: `A session that starts here is told:\n\n${withoutMarkup(text)}` },
  ];
}

/** Follows a hook's way from the host's config to the briefing, and changes nothing. */
export async function diagnose(hosts: Host[], options: DoctorOptions, environment: Environment): Promise<Finding[]> {
  const examined = hosts.map((host) => examine(host, options, environment));
  const findings = examined.flatMap(({ findings }) => findings);
  if (findings.length === 0) {
    const names = hosts.map(({ name }) => name).join(", ");
    const command =
      hosts.length > 1 ? `\`coconut-server setup HOST\`, with one of ${names}` : `\`coconut-server setup ${names}\``;
    findings.push(problem(`The hooks are not set up. Run ${command}.`));
  }
  const { variables, cwd, records } = environment;
  const settings = options.settingsIn(examined.find(({ args }) => args)?.args ?? []);
  const place = { ...settings, opened: variables.CLAUDE_PROJECT_DIR, cwd, records, variables };
  return [
    ...findings,
    ...record(records),
    ...sqlite(place),
    { text: `Project: ${locate(place)?.folder ?? "none"}` },
    ...(await briefing(place)),
  ];
}
