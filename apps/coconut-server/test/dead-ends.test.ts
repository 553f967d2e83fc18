import { expect, test } from "vitest";
import { DEAD_END, fail, remindedOf } from "./repositories.js";
import { cli, connect, tempFolder } from "./support.js";

test("the commands list, retract and restore a dead end by its id", async () => {
  const server = await connect();
  const run = (...args) => cli(args, { cwd: server.project });
  const { chainId } = await fail(server, { thought: `${DEAD_END}\u001b[31m` });
  const [{ id }] = JSON.parse(run("dead-ends", "--json").stdout).deadEnds;
  expect(run("dead-ends").stdout).toMatch(new RegExp(`^${id} .*pool size`));
  expect(run("dead-ends").stdout + run("retract", id).stdout).not.toContain("\u001b");
  expect(run("dead-ends")).toMatchObject({ status: 0, stdout: "" });
  expect(run("dead-ends", "--retracted").stdout).toContain(id);
  expect(await remindedOf(server)).toEqual([]);
  expect(run("restore", id).stdout).toMatch(/^Restored/);
  expect(await remindedOf(server)).toEqual([chainId]);
  expect(run("retract", "nonsense")).toMatchObject({ status: 1, stderr: expect.stringContaining("id") });
});

test("CoConuT-Recall retracts by the id that a reminder carries, and the caller stays in its own chain", async () => {
  const server = await connect();
  const recall = (action, more = {}) => server.json("CoConuT-Recall", { action, ...more });
  await fail(server);
  const { recalled } = await server.think("Let's raise the connection pool size to 50", { thoughtNumber: 1 });
  expect((await recall("dead-ends")).deadEnds).toEqual(recalled);

  const { chainId } = await server.think("Pick a font", { projectPath: tempFolder() });
  await expect(recall("retract")).rejects.toThrow(/^id:/);
  expect(await recall("retract", { id: recalled[0].id })).toMatchObject({ retracted: true });
  expect(await recall("dead_ends", { projectPath: server.project })).toEqual({ deadEnds: [] });
  expect(await recall("restore", { id: recalled[0].id })).toMatchObject({ retracted: false });
  expect(await server.think("Try a serif")).toMatchObject({ chainId, thoughtNumber: 2 });
});
