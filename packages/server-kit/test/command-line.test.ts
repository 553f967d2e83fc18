import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const program = ["--import", "tsx", fileURLToPath(new URL("echo-program.ts", import.meta.url)), "echo"];
const echo = (args, env = {}) => spawnSync(process.execPath, [...program, ...args], { encoding: "utf8", env });
const inShell = (line, ...args) =>
  spawnSync("sh", ["-c", line, "sh", process.execPath, ...program, ...args], { encoding: "utf8" });

test.each([
  [["-5 + 3 is what?"], { text: "-5 + 3 is what?" }],
  [["-x=5,", "-", "-.5", "--offset", "-2", "-v + h"], { text: "-x=5, - -.5 -v + h", offset: -2 }],
  [["--", "--offset"], { text: "--offset" }],
])("text that starts with a dash is no flag: %j", (args, expected) => {
  expect(JSON.parse(echo(args).stdout)).toEqual(expected);
});

test("an unknown flag is still refused", () => {
  expect(echo(["--ofset", "2"])).toMatchObject({ status: 2, stderr: expect.stringContaining("--ofset") });
});

test("a setting with an unexpanded variable is passed over with a notice, for the next source", () => {
  const [folder, scope] = ["workspaceFolder", "env:TEAM"].map((name) => `$\{${name}}`);
  const { stdout, stderr } = echo(["--scope", scope], { DEMO_FOLDER: `${folder}/api`, DEMO_SCOPE: "web" });
  expect(JSON.parse(stdout)).toEqual({ text: "", scope: "web" });
  expect(stderr).toMatch(/DEMO_FOLDER is passed over.*\n.*--scope is passed over/);
});

test.runIf(existsSync("/dev/full"))("output that cannot be written, or only in part, exits 1 with the cause", () => {
  expect(inShell('"$@" > /dev/full')).toMatchObject({ status: 1, stderr: expect.stringContaining("no space left") });
  const folder = mkdtempSync(join(tmpdir(), "output-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  expect(inShell(`ulimit -f 64; "$@" > ${folder}/out`, "x".repeat(99_000))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("too large"),
  });
});

test.skipIf(process.platform === "win32")("a reader that leaves early is no failure, and a slow one gets all", () => {
  const long = "x".repeat(99_000);
  expect(inShell('{ "$@"; echo $? >&2; } | true', long).stderr).toBe("0\n");
  expect(JSON.parse(inShell('"$@" | { sleep 1; cat; }', long).stdout)).toEqual({ text: long });
});
