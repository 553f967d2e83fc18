// The user's repository. It is only ever read.

import { existsSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { outputOf, type Place } from "./processes.js";

/** What was asked for cannot be searched. The message says what to change. */
export class BisectError extends Error {
  override name = "BisectError";
}

export interface Commit {
  /** The full hash. */
  commit: string;
  subject: string;
}

export interface Range {
  start: string;
  /** Parents come first. */
  commits: Commit[];
  parents: ReadonlyMap<string, string[]>;
  /** Why it is less than the range that was asked for. */
  note?: string;
}

export const git = async (place: Place, ...args: string[]): Promise<string> =>
  (await outputOf("git", args, place)).replace(/\n$/, "");

/** The entries of a listing that git wrote with `-z`. */
export const entriesOf = (listing: string): string[] =>
  listing.split("\0").flatMap((entry) => (entry ? entry.replace(/\/$/, "") : []));

export const isWithin = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

function refusing(message: string) {
  return (error: NodeJS.ErrnoException & { stderr?: string }): never => {
    if (error.name === "AbortError") throw error;
    const cause = error.code === "ENOENT" ? "git was not found." : `${message} ${error.stderr ?? ""}`;
    throw new BisectError(cause.trim());
  };
}

async function readRange(place: Place, range: string) {
  const [, from = "", to = ""] = /^(.+?)(?<!\.)\.\.(?!\.)(.*)$/.exec(range.trim()) ?? [];
  if (!from) throw new BisectError(`"${range}" is not a range. Write <good>..<bad>, such as v1.2..HEAD.`);
  const hashOf = (name: string) =>
    git(place, "rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`).catch(
      refusing(`There is no commit "${name}" in this repository.`),
    );
  const [good, bad] = [await hashOf(from), await hashOf(to || "HEAD")];
  const start = await git(place, "merge-base", good, bad).catch(
    refusing(`The ends of ${range} share no history. In a shallow clone, fetch more of it.`),
  );
  const listing = await git(place, "rev-list", "--topo-order", "--reverse", "--format=%P%x00%s", `${good}..${bad}`);
  const listed = [...listing.matchAll(/^commit (\w+)\n([\w ]*)\0([^\n]*)/gm)];
  if (listed.length === 0) throw new BisectError(`${range} holds no commit. The good one, the older, comes first.`);
  const commits = listed.map(([, commit = "", , subject = ""]): Commit => ({ commit, subject }));
  const parents = new Map(listed.map(([, commit = "", hashes = ""]) => [commit, hashes.match(/\w+/g) ?? []]));
  return { start, bad, commits, parents };
}

export async function readRepository(given: Place, range: string) {
  // Inside a hook or an alias, these would lead every git command, a test's too, to the user's own index.
  const local = (await git(given, "rev-parse", "--local-env-vars").catch(refusing("git failed."))).split("\n");
  const isKept = (name: string) => !local.includes(name) || name.startsWith("GIT_CONFIG");
  const env = Object.fromEntries(Object.entries(given.env).filter(([name]) => isKept(name)));
  const root = await git({ ...given, env }, "rev-parse", "--show-toplevel").catch(
    refusing("Run it in a git checkout."),
  );
  const place = { ...given, env, cwd: root };
  // A virtual environment may know the checkout by the path that the shell took, through a link.
  const folder = relative(root, realpathSync(given.cwd));
  const byShell = resolve(env.PWD ?? root, relative(join(root, folder), root));
  const isAlias = existsSync(byShell) && dirname(byShell) !== byShell && realpathSync(byShell) === root;
  const spellings = isAlias ? [...new Set([root, byShell])] : [root];
  return { place, root, spellings, folder, ...(await readRange(place, range)) };
}

export type Repository = Awaited<ReturnType<typeof readRepository>>;
