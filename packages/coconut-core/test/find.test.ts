import { mkdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import {
  findProject,
  identityOf,
  identityOfHosted,
  memoryFolders,
  namedProject,
  openedProject,
} from "../src/project/index.js";
import { git, repository, tempFolder, worktreeOf } from "./repositories.js";

const withData = (folder) => mkdirSync(join(folder, "coconut-data"), { recursive: true });

describe("a project that is found", () => {
  test("is the main checkout, from a subfolder, a link or a linked worktree", () => {
    const main = repository();
    const worktree = worktreeOf(main);
    const link = join(tempFolder(), "link");
    symlinkSync(join(main, "src"), link, "junction");
    for (const start of [main, join(main, "src"), link, worktree, join(worktree, "src")]) {
      expect(findProject(start)).toMatchObject({ folder: main, parent: undefined, worktrees: [] });
    }
  });

  test("follows a relative gitdir with CRLF", () => {
    const main = repository();
    const worktree = worktreeOf(main);
    writeFileSync(join(worktree, ".git"), `gitdir: ${relative(worktree, join(main, ".git/worktrees/feature"))}\r\n`);
    expect(findProject(worktree).folder).toBe(main);
  });

  test("is a bare repository itself, or the folder whose .git points to it", () => {
    const root = tempFolder();
    git(root, "clone", "--bare", repository(), ".bare");
    const worktree = worktreeOf(join(root, ".bare"));
    expect(findProject(worktree).folder).toBe(join(root, ".bare"));
    writeFileSync(join(root, ".git"), "gitdir: ./.bare\n");
    expect([findProject(worktree).folder, findProject(root).folder]).toEqual([root, root]);
  });

  test("is a submodule's own checkout, from its worktrees and from its superproject's", () => {
    const main = repository();
    git(main, "submodule", "add", repository("lib"), "lib");
    git(main, "commit", "-m", "Add lib");
    const lib = join(main, "lib");
    const worktree = worktreeOf(main);
    git(worktree, "submodule", "update", "--init");
    for (const start of [join(lib, "src"), worktreeOf(lib), join(worktree, "lib", "src")]) {
      expect(findProject(start).folder).toBe(lib);
      expect(memoryFolders(findProject(start))).toEqual([lib, main]);
    }
    // A repository that merely lies inside another is a stranger to it.
    git(main, "clone", repository(), "vendored");
    expect(memoryFolders(findProject(join(main, "vendored")))).toEqual([join(main, "vendored")]);
  });

  test("is the nearest folder with coconut-data, but never one above the repository", () => {
    const main = repository();
    withData(dirname(main));
    expect(findProject(join(main, "src")).folder).toBe(main);
    withData(join(main, "src"));
    for (const top of [main, worktreeOf(main)]) {
      expect(findProject(join(top, "src"))).toMatchObject({ folder: join(main, "src"), parent: main });
    }
  });

  test("needs no repository when it has data or is open in the client", () => {
    const folder = tempFolder();
    mkdirSync(join(folder, "notes"));
    expect(findProject(folder)).toBeUndefined();
    expect(openedProject(folder).folder).toBe(folder);
    withData(folder);
    expect(findProject(join(folder, "notes")).folder).toBe(folder);
  });

  test("is a worktree itself once its repository is gone", () => {
    const main = repository();
    const worktree = worktreeOf(main);
    renameSync(main, `${main}-moved`);
    expect(findProject(worktree).folder).toBe(worktree);
  });
});

test("a named subfolder keeps its data, in the main checkout", () => {
  const main = repository();
  const worktree = worktreeOf(main);
  mkdirSync(join(worktree, "new"));
  expect(namedProject(join(worktree, "src"))).toMatchObject({ folder: join(main, "src"), parent: main });
  expect(namedProject(join(worktree, "new"))).toMatchObject({ folder: main, parent: undefined });
});

describe("a name in a shared store", () => {
  const nameOf = (folder) => identityOf(findProject(folder)).name;

  test.each([
    "https://git.example/Acme/API.git",
    "https://ann:s3cret@git.example:8443/acme/api/",
    "https://ann:p@s/s@git.example/acme/api.git?token=s3cret",
    "git@git.example:acme/api.git",
    "git.example:/acme/api",
    "ssh://git@ssh.git.example:2222/acme/api.git",
  ])("is the remote, with no credentials: %s", (url) => {
    expect(nameOf(repository("checkout", url))).toBe("git.example/acme/api");
    expect(identityOfHosted(url, false)).toEqual({ name: "git.example/acme/api", folderName: "api" });
  });

  test("is the remote when that has a short host name", () => {
    expect(nameOf(repository("checkout", "nas:api.git"))).toBe("nas/api");
  });

  test("is the same for a repository and its clones on this machine", () => {
    const [origin, root] = [repository(), tempFolder()];
    git(root, "clone", origin, "first");
    git(root, "clone", `file://${root}/first`, "second");
    expect([nameOf(join(root, "first")), nameOf(join(root, "second"))]).toEqual([origin, origin]);
  });

  test("is a remote caller's whole path, or the name that it chose", () => {
    const names = ["/work/clientA/api/", "C:\\work\\clientB\\api", "clientA/api", "team:api"];
    expect(names.map((path) => identityOfHosted(path, false).name)).toEqual([
      "/work/clientA/api",
      "C:/work/clientB/api",
      "clientA/api",
      "team:api",
    ]);
  });
});
