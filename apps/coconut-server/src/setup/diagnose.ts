import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import { messageOf } from "@x/server-kit";
import type { Config } from "../config.js";
import { locate, startNotes } from "../hooks/notes.js";
import { KEPT_DAYS, recordFiles, recordFolder } from "../hooks/record.js";
import { type HookSettings, hookSettings } from "../hooks/settings.js";
import { lastTrouble } from "../hooks/trouble.js";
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
): { findings: Finding[]; settings: HookSettings } | undefined {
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
    settings: hookSettings(server?.args ?? []),
  };
}

function lastEvent({ name, title, config }: Host): Finding {
  const latest = recordFiles().find(({ context }) => context.startsWith(`${name}.`));
  if (latest) return { text: `${title}: a hook last ran at ${new Date(latest.modifiedMs).toISOString()}.` };
  return { text: `${title}: no hook has run in the last ${KEPT_DAYS} days. ${config.nextStep}` };
}

function examine(host: Host, projectPath?: string): { findings: Finding[]; settings?: HookSettings } {
  try {
    const user = configFiles(host, "user");
    const project = configFiles(host, "project", projectPath);
    const scopes = project.hooks === user.hooks ? [user] : [user, project];
    const found = scopes.flatMap(
      (files) =>
        installation(host, files, `coconut-server setup ${host.name}${files === user ? "" : " --project"}`) ?? [],
    );
    if (found.length === 0) return { findings: [] };
    const settings = found.at(-1)?.settings;
    const quiet = settings?.loopWarnings ? [] : [{ text: `${host.title}: loop warnings are turned off.` }];
    const off = scopes.flatMap((files) => switchedOff(host, files));
    return { findings: [...found.flatMap(({ findings }) => findings), ...off, ...quiet, lastEvent(host)], settings };
  } catch (error) {
    return { findings: [problem(`${host.title}: ${messageOf(error)}`)] };
  }
}

function record(): Finding[] {
  let nearest = recordFolder();
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    if (!statSync(nearest).isDirectory()) throw new Error(`${nearest} is not a folder`);
    accessSync(nearest, constants.W_OK);
    const trouble = lastTrouble();
    return [
      { text: `Record of tool calls: ${recordFolder()}` },
      ...(trouble ? [{ text: `The last thing that kept a hook silent, at ${trouble.at}: ${trouble.message}` }] : []),
    ];
  } catch (error) {
    return [problem(`Tool calls cannot be recorded in ${recordFolder()}, so no loop is noticed: ${messageOf(error)}`)];
  }
}

/** Follows a hook's way from the host's config to the briefing, and changes nothing. */
export async function diagnose(hosts: Host[], config: Config): Promise<Finding[]> {
  const examined = hosts.map((host) => examine(host, config.projectPath));
  const findings = examined.flatMap(({ findings }) => findings);
  if (findings.length === 0) {
    const names = hosts.map(({ name }) => name).join("|");
    findings.push(problem(`The hooks are not set up. Run \`coconut-server setup ${names}\`.`));
  }
  const installed = examined.find(({ settings }) => settings)?.settings;
  const place = {
    projectPath: config.projectPath ?? installed?.projectPath,
    shared: Boolean(config.databaseUrl || config.projectName || installed?.shared),
    opened: process.env.CLAUDE_PROJECT_DIR,
    cwd: process.cwd(),
  };
  const { text, silence, fault } = await startNotes(place);
  return [
    ...findings,
    ...record(),
    { text: `Project: ${locate(place)?.folder ?? "none"}` },
    text ? { text: `A session that starts here is told:\n\n${text}` } : { text: `No briefing. ${silence}`, fault },
  ];
}
