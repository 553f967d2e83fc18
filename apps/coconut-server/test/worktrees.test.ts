import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createReasoner } from "@x/coconut-core";
import { openProject } from "@x/coconut-core/project";
import { expect, test } from "vitest";
import { DEAD_END, databaseOf, fail, git, remindedOf, repository, start, worktreeOf } from "./repositories.js";
import { cli } from "./support.js";

async function storeIn(folder) {
  const { store } = openProject(folder);
  return (await createReasoner({ store }).think({ thought: DEAD_END, deadEnd: true }).finally(store.close)).chainId;
}

test("a dead end at the root is recalled from a subfolder or a worktree, however that is given", async () => {
  const main = repository();
  const [worktree, src] = [worktreeOf(main), join(main, "src")];
  const { chainId } = await fail(await start({ cwd: main }));
  for (const options of [
    { cwd: worktree },
    { env: { CLAUDE_PROJECT_DIR: src } },
    { roots: [pathToFileURL(src).href] },
  ]) {
    expect(await remindedOf(await start(options))).toEqual([chainId]);
  }
  expect(existsSync(databaseOf(src))).toBe(false);

  const server = await start();
  for (const projectPath of [worktree, src]) expect(await remindedOf(server, { projectPath })).toEqual([chainId]);
  expect([worktree, src].map(databaseOf).map(existsSync)).toEqual([false, true]);
  const roots = [worktree, src].map((folder) => pathToFileURL(folder).href);
  expect(await remindedOf(await start({ roots }))).toEqual([chainId]);
  expect(cli(["dead-ends"], { cwd: worktree }).stdout).toContain(chainId);
});

test("removing a worktree loses nothing, even under a running server", async () => {
  const main = repository();
  const worktree = worktreeOf(main);
  const server = await start();
  const { chainId } = await fail(server, { projectPath: worktree });
  git(main, "worktree", "remove", worktree);
  expect(await remindedOf(server)).toEqual([chainId]);
});

test.each(["main", "worktree"])("chains stored in a worktree outlive it, once seen from the %s", async (from) => {
  const main = repository();
  const worktree = worktreeOf(main);
  const chainId = await storeIn(worktree);
  expect(JSON.parse(cli(["list", "--json"], { cwd: { main, worktree }[from] }).stdout).chains).toMatchObject([
    { chainId },
  ]);
  git(main, "worktree", "remove", worktree);
  expect(await remindedOf(await start({ cwd: main }))).toEqual([chainId]);
});

test("a worktree's copy brings back nothing that was retracted or deleted", async () => {
  const main = repository();
  const worktree = worktreeOf(main);
  const chainId = await storeIn(worktree);
  expect(cli(["retract", `${chainId}-1`], { cwd: main }).status).toBe(0);
  expect(await remindedOf(await start({ cwd: worktree }))).toEqual([]);
  expect(cli(["delete", chainId], { cwd: main }).status).toBe(0);
  expect(cli(["list"], { cwd: worktree }).stdout).not.toContain(chainId);
  const data = join(worktree, "coconut-data");
  for (const file of readdirSync(data)) expect(readFileSync(join(data, file), "latin1")).not.toContain(DEAD_END);
});

test("a dead end at a repository's root is recalled in its submodule, and not the other way round", async () => {
  const main = repository();
  git(main, "submodule", "add", repository("lib"), "lib");
  const [outer, inner] = [await storeIn(main), await storeIn(join(main, "lib"))];
  const server = await start({ cwd: join(main, "lib", "src") });
  const listed = async (more) => (await server.json("CoConuT-Recall", { action: "list", ...more })).chains;
  expect(await listed()).toMatchObject([{ chainId: inner }, { chainId: outer }]);
  expect(await listed({ projectPath: main })).toMatchObject([{ chainId: outer }]);
});

test("a damaged store in a worktree is reported, and stops nothing", async () => {
  const main = repository();
  const worktree = worktreeOf(main);
  await storeIn(worktree);
  writeFileSync(databaseOf(worktree), "This is no database. ".repeat(100));
  expect(cli(["list"], { cwd: main })).toMatchObject({ status: 0, stderr: expect.stringContaining("were not copied") });
});

test("chains stored in a subfolder stay its own, beside the repository's", async () => {
  const main = repository();
  const chainIds = [await storeIn(main), await storeIn(join(main, "src"))];
  const server = await start({ env: { CLAUDE_PROJECT_DIR: join(main, "src") } });
  const { chains } = await server.json("CoConuT-Recall", { action: "list" });
  expect(chains.map(({ chainId }) => chainId).sort()).toEqual(chainIds.sort());
});

test("a store that is committed on a worktree's branch is not taken in", async () => {
  const main = repository();
  const worktree = worktreeOf(main);
  await storeIn(worktree);
  git(worktree, "add", "--force", "coconut-data");
  git(worktree, "commit", "-m", "Add a store");
  expect(await remindedOf(await start({ cwd: main }))).toEqual([]);
});
