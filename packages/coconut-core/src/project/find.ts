// The one rule by which the server, the commands and the hooks tell a project. Built-ins only; it creates nothing.
import { homedir } from "node:os";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { type Checkout, checkoutAt, hasSubmodule, linkedWorktrees, realFolder } from "./git.js";

export interface Location {
  /** The folder whose `coconut-data/` new chains go to. It need not have one yet. */
  folder: string;
  /** For a subfolder with data of its own, the repository's main checkout, whose memory it shares. */
  parent?: string;
  /** Folders in the repository's linked worktrees that hold a `coconut-data/`, which would go with the worktree. */
  worktrees: string[];
  checkout?: Checkout;
  /** The folder that was named or opened, if one was. */
  given?: string;
}

const dataIn = (folder: string) => realFolder(join(folder, "coconut-data"));
const hasData = (folder: string) => dataIn(folder) !== undefined;

/** From `start` up to the top of its checkout. The home folder holds everything, so neither it nor its dotfiles repository counts. */
function climb(start: string): { folders: string[]; checkout?: Checkout } {
  const home = realFolder(homedir());
  const folders: string[] = [];
  for (let folder = start; folder !== home && folder !== folders.at(-1); folder = dirname(folder)) {
    folders.push(folder);
    const checkout = checkoutAt(folder);
    if (checkout) return { folders, checkout: outsideWorktree(checkout) };
  }
  return { folders: start === home ? [start] : folders };
}

const checkoutAbove = (folder: string) => (dirname(folder) === folder ? undefined : climb(dirname(folder)).checkout);

/** A submodule in a linked worktree is removed with it, so its main checkout is the one in the superproject's. */
function outsideWorktree(checkout: Checkout): Checkout {
  const { top, common } = checkout;
  const outer = common.includes(`${sep}worktrees${sep}`) && checkoutAbove(top);
  if (!outer || !common.startsWith(outer.common + sep)) return checkout;
  return { ...checkout, main: checkoutAt(twinOf(top, outer))?.main ?? outer.main };
}

/** The same place in the main checkout. */
const twinOf = (folder: string, { top, main }: Checkout) => join(main, relative(top, folder));

function inRepository(folder: string, passed: string[], checkout: Checkout): Location {
  const here = checkout.top === checkout.main ? [] : passed;
  // A worktree's folder may be a link to the main one.
  const elsewhere = [undefined, dataIn(checkout.main)];
  const candidates = [...new Set([...here, ...linkedWorktrees(checkout)])];
  const worktrees = candidates.filter((at) => !elsewhere.includes(dataIn(at)));
  return { folder, parent: folder === checkout.main ? undefined : checkout.main, worktrees, checkout };
}

/** The main checkouts of the repositories that hold this one as a submodule, nearest first. */
function superprojectsOf(checkout: Checkout | undefined): string[] {
  const outer = checkout && checkoutAbove(checkout.main);
  return outer && hasSubmodule(outer, checkout.main) ? [outer.main, ...superprojectsOf(outer)] : [];
}

/** Every folder whose `coconut-data/` a project remembers, its own first. They need not have one. */
export const memoryFolders = ({ folder, parent, worktrees, checkout }: Location): string[] =>
  [folder, parent ?? [], superprojectsOf(checkout), worktrees].flat();

/** The project around a folder: the nearest with `coconut-data/`, else the repository's main checkout, else none. */
export function findProject(start: string): Location | undefined {
  const real = isAbsolute(start) && realFolder(start);
  if (!real) return undefined;
  const { folders, checkout } = climb(real);
  if (checkout) {
    const nearest = folders.map((folder) => twinOf(folder, checkout)).find(hasData);
    return inRepository(nearest ?? checkout.main, folders, checkout);
  }
  const folder = folders.find(hasData);
  return folder ? { folder, worktrees: [] } : undefined;
}

/** For a folder that a client says is open (a root, `CLAUDE_PROJECT_DIR`): it is a project even with nothing around it. */
export function openedProject(path: string): Location | undefined {
  const folder = isAbsolute(path) && realFolder(path);
  return folder ? { folder, worktrees: [], ...findProject(folder), given: folder } : undefined;
}

/** A named folder keeps its own data, unless it is in a linked worktree. A bad path is left for the engine to refuse. */
export function namedProject(path: string): Location {
  const real = isAbsolute(path) && realFolder(path);
  if (!real) return { folder: path, worktrees: [] };
  const { folders, checkout } = climb(real);
  if (!checkout) return { folder: real, worktrees: [] };
  return { ...inRepository(realFolder(twinOf(real, checkout)) ?? checkout.main, folders, checkout), given: real };
}

/** Several open folders tell a project when all are in it or in one repository, or when it is the one in use already. */
export function commonProject(projects: Location[], inUse?: Location): Location | undefined {
  if (new Set(projects.map(({ folder }) => folder)).size === 1) return projects[0];
  const [main, ...others] = new Set(projects.map(({ folder, parent }) => parent ?? folder));
  const repository = main && others.length === 0 ? openedProject(main) : undefined;
  return projects.find(({ folder }) => folder === inUse?.folder) ?? repository;
}
