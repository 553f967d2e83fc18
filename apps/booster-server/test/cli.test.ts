import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, provider, task, tempFolder } from "./support.js";

test("solve prints the summary, with progress on stderr, and draws the run", async () => {
  const cwd = tempFolder();
  const { status, stdout, stderr } = await cli(["solve", task, "--iterations", "2", "--html", "run.html"], { cwd });
  expect(status).toBe(0);
  expect(stdout).toMatch(/heuristic.*ORM/s);
  expect(stderr).toContain("[2/2]");
  expect(readFileSync(join(cwd, "run.html"), "utf8")).toContain("cache TTL");
});

test("vote prints the answer first, or JSON, and fails with no model", async () => {
  const { env } = await provider(["Final answer: 42"]);
  expect((await cli(["vote", "What is 6 times 7?"], { env })).stdout).toMatch(/^42\n100% agreement/);
  expect(JSON.parse((await cli(["vote", "6 times 7?", "--json", "--max-samples=1"], { env })).stdout).samples).toBe(1);
  expect(await cli(["vote", "6 times 7?"])).toMatchObject({ status: 1, stderr: expect.stringContaining("model") });
  expect((await cli(["vote"])).status).toBe(2);
});

test("a page that could not be written is refused before any model call", async () => {
  const [{ env, requests }, cwd] = [await provider(["Final answer: 42"]), tempFolder()];
  const refusals = await Promise.all([
    cli(["solve", task, "--html", "missing/run.html"], { env, cwd }),
    cli(["vote", task, "--html", "."], { env, cwd }),
    cli(["export", "id", "--data-dir", "data", "--output", "missing/run.html"], { env, cwd }),
  ]);
  expect(refusals).toMatchObject(
    [/--html: there is no folder .*missing/, /--html: .* is a folder/, /--output: there is no folder/].map((cause) => ({
      status: 2,
      stderr: expect.stringMatching(cause),
    })),
  );
  expect(requests).toHaveLength(0);
});

test("a run that is cut short names the flag that gives it longer", async () => {
  const { env } = await provider([{ stall: true }]);
  expect(await cli(["solve", task, "--deadline-ms", "200"], { env })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("raise --deadline-ms"),
  });
});

test("doctor names the provider and tries it", async () => {
  const { env, requests } = await provider(["OK"]);
  expect(await cli(["doctor"], { env })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/direct-openai.*OK:/s),
  });
  expect(requests).toHaveLength(1);
  expect((await cli(["doctor"])).stdout).toMatch(/none is set.*secrets\.txt/s);
});
