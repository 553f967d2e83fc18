import { accessSync, constants, existsSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute } from "node:path";
import type { Environment, HookSettings } from "../environment.js";
import { locate, startNotes } from "../hooks/notes.js";
import { KEPT_DAYS, recordFiles } from "../hooks/record.js";
import { lastTrouble, reasonOf } from "../hooks/trouble.js";
import type { ConfigFiles, Host } from "../hosts/host.js";
import { readConfig } from "./config-file.js";
import { ourHooks, serverIn } from "./entries.js";
import { isTable } from "./formats.js";
import { hookCommand } from "./launch.js";
import { configFiles, inFile } from "./plan.js";

export interface Finding {
  text: string;
  fault?: boolean;
}

const problem = (text: string): Finding => ({ text, fault: true });

function switchedOff({ title, config: { offSwitch } }: Host, files: ConfigFiles): Finding[] {
  if (!offSwitch) return [];
  const file = files[offSwitch.in];
  const value = offSwitch.path.reduce<unknown>(
    (table, key) => (isTable(table) ? table[key] : undefined),
    readConfig(file).settings(),
  );
  return value === offSwitch.value
    ? [problem(`${title}: ${offSwitch.path.join(".")} in ${file} turns all hooks off.`)]
    : [];
}

/** Nothing when it is not set up in these files. */
function installation(
  host: Host,
  files: ConfigFiles,
  mend: string,
): { findings: Finding[]; args: string[] } | undefined {
  const events = Object.keys(host.events);
  const hooks = inFile(readConfig(files.hooks), (settings) =>
    events.map((event) => ourHooks(host, settings, event)[0]),
  );
  const server = inFile(readConfig(files.servers), (settings) => serverIn(host, settings, "coconut"));
  if (!server && !hooks.some(Boolean)) return undefined;
  const missing = events.filter((_, index) => !hooks[index]);
  const gone = [server?.command ?? "", ...(server?.args ?? [])].filter((path) => isAbsolute(path) && !existsSync(path));
  const differs = server && hooks.some((hook) => hook && hook.command !== hookCommand(host, server));
  const faults = [
    missing.length > 0 && `${files.hooks} has no hook on ${missing.join(", ")}`,
    !server && `${files.servers} has no server "coconut", so no chain is recorded`,
    gone.length > 0 && `${gone.join(" and ")} no longer exists`,
    differs && `the hooks in ${files.hooks} do not run the server's program with its settings`,
  ].filter(Boolean);
  const findings = faults.map((fault) => problem(`${host.title}: ${fault}. Run \`${mend}\`.`));
  return {
    findings: findings.length > 0 ? findings : [{ text: `${host.title}: set up in ${files.hooks}.` }],
    args: server?.args ?? [],
  };
}

function lastEvent({ name, title, config }: Host, records: string): Finding {
  const latest = recordFiles(records).find(({ context }) => basename(context).startsWith(`${name}.`));
  if (latest) return { text: `${title}: a hook last ran at ${new Date(latest.modifiedMs).toISOString()}.` };
  return { text: `${title}: no hook has run in the last ${KEPT_DAYS} days. ${config.nextStep}` };
}

function examine(
  host: Host,
  environment: Environment,
  settingsIn: (args: string[]) => HookSettings,
  projectPath?: string,
): { findings: Finding[]; settings?: HookSettings } {
  try {
    const user = configFiles(host, "user", environment);
    const project = configFiles(host, "project", environment, projectPath);
    const scopes = project.hooks === user.hooks ? [user] : [user, project];
    const found = scopes.flatMap(
      (files) =>
        installation(host, files, `coconut-server setup ${host.name}${files === user ? "" : " --project"}`) ?? [],
    );
    if (found.length === 0) return { findings: [] };
    const settings = settingsIn(found.at(-1)?.args ?? []);
    const quiet = settings?.loopWarnings ? [] : [{ text: `${host.title}: loop warnings are turned off.` }];
    const off = scopes.flatMap((files) => switchedOff(host, files));
    return {
      findings: [...found.flatMap(({ findings }) => findings), ...off, ...quiet, lastEvent(host, environment.records)],
      settings,
    };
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

/** Follows a hook's way from the host's config to the briefing, and changes nothing. */
export async function diagnose(
  hosts: Host[],
  config: HookSettings,
  environment: Environment,
  settingsIn: (args: string[]) => HookSettings,
): Promise<Finding[]> {
  const examined = hosts.map((host) => examine(host, environment, settingsIn, config.projectPath));
  const findings = examined.flatMap(({ findings }) => findings);
  if (findings.length === 0) {
    const names = hosts.map(({ name }) => name).join("|");
    findings.push(problem(`The hooks are not set up. Run \`coconut-server setup ${names}\`.`));
  }
  const installed = examined.find(({ settings }) => settings)?.settings;
  const place = {
    projectPath: config.projectPath ?? installed?.projectPath,
    shared: Boolean(config.shared || installed?.shared),
    opened: environment.variables.CLAUDE_PROJECT_DIR,
    cwd: environment.cwd,
    records: environment.records,
  };
  const { text, silence, fault } = await startNotes(place);
  return [
    ...findings,
    ...record(environment.records),
    { text: `Project: ${locate(place)?.folder ?? "none"}` },
    text ? { text: `A session that starts here is told:\n\n${text}` } : { text: `No briefing. ${silence}`, fault },
  ];
}
