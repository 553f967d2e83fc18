import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { connectStdio } from "@x/server-kit/client";
import { onTestFinished } from "vitest";
import { startProvider } from "../../../packages/booster-core/test/provider-server.js";

export const task = "Latency rose after the deploy. Suspects: the ORM, the cache TTL or the pool size";
export const steps = '[{"text":"Time the 3 slowest ORM queries before and after the deploy"}]';

export function tempFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "booster-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A copy of the built server in a checkout and home of its own, so that no real secrets file is ever read. */
export function install() {
  const checkout = tempFolder();
  const own = join(checkout, "apps", "booster-server");
  cpSync(fileURLToPath(new URL("../dist", import.meta.url)), join(own, "dist"), { recursive: true });
  symlinkSync(fileURLToPath(new URL("../node_modules", import.meta.url)), join(own, "node_modules"), "junction");
  writeFileSync(join(own, "package.json"), '{"type":"module"}');
  const home = tempFolder();
  return { checkout, own, script: join(own, "dist", "main.js"), env: { HOME: home, USERPROFILE: home, APPDATA: home } };
}

export async function connect({ installed = install(), env = {}, cwd = tempFolder(), ...options } = {}) {
  const server = await connectStdio({ script: installed.script, env: { ...installed.env, ...env }, cwd, ...options });
  onTestFinished(() => server.close());
  return { ...server, cwd };
}

export const cli = (args, { installed = install(), env = {}, cwd = tempFolder() } = {}) =>
  new Promise((resolve) => {
    const options = { env: { ...installed.env, ...env }, cwd };
    execFile(process.execPath, [installed.script, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

export async function provider(replies) {
  const server = await startProvider(replies);
  onTestFinished(() => server.close());
  return { ...server, env: { OPENAI_BASE_URL: server.baseUrl, OPENAI_MODEL: "local" } };
}
