// Installs real agent hosts from npm, and drives each in a network namespace that has only loopback.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { type RealHost, realHosts } from "./hosts.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { installs: { type: "string" }, keep: { type: "boolean" }, project: { type: "boolean" } },
});
const names = positionals.length > 0 ? positionals : Object.keys(realHosts);
const scratch = mkdtempSync(join(tmpdir(), "check-hosts-"));
const installs = values.installs ?? join(scratch, "installs");

/** No install script runs, so none of a host's code runs outside the namespace. */
function install(host: RealHost): string {
  const program = join(installs, "node_modules", host.package, host.program);
  if (existsSync(program)) return program;
  mkdirSync(installs, { recursive: true });
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error", "--fetch-retries=4"];
  execFileSync("npm", ["install", "--prefix", installs, ...flags, `${host.package}@${host.version}`], {
    cwd: installs,
    stdio: "inherit",
  });
  return program;
}

function check(name: string): boolean {
  const host = realHosts[name];
  if (!host)
    throw new Error(
      `Usage: npm run check:hosts -- [${Object.keys(realHosts).join("|")}]... [--installs DIR] [--keep] [--project]`,
    );
  const drive = [process.execPath, ...process.execArgv, fileURLToPath(new URL("drive.ts", import.meta.url))];
  const namespace = process.getuid?.() === 0 ? ["--net"] : ["--net", "--map-root-user"];
  const { status, error } = spawnSync(
    "unshare",
    [
      ...namespace,
      "sh",
      "-c",
      'ip link set lo up && exec "$@"',
      "sh",
      ...drive,
      name,
      install(host),
      join(scratch, name),
      ...(values.project ? ["--project"] : []),
    ],
    { stdio: "inherit", env: { PATH: "/usr/sbin:/usr/bin:/sbin:/bin", HOME: scratch, TMPDIR: scratch } },
  );
  if (error) throw new Error(`This check needs Linux, with unshare and ip: ${error.message}`);
  return status === 0;
}

try {
  process.exitCode = names.map(check).every(Boolean) ? 0 : 1;
} finally {
  if (values.keep) console.log(`Homes and requests are in ${scratch}`);
  else rmSync(scratch, { recursive: true, force: true });
}
