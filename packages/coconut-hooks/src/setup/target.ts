import { findProject } from "@x/coconut-core/project";
import type { Environment } from "../environment.js";
import type { Host } from "../hosts/host.js";
import { scopesOf } from "../hosts/index.js";
import { lastingNode } from "./node.js";

/** One of a host's configs on this machine, and the words that start the server there. */
export interface Target {
  host: Host;
  scope: ReturnType<typeof scopesOf>[number];
  environment: Environment;
  server: string[];
  /** A script that is gone, and that only its entries show to have been ours. */
  former?: string;
}

/** The user's config, and then the project's. */
export function targetsOf(host: Host, [node = "", ...args]: string[], environment: Environment, projectPath?: string) {
  // A host reads the checkout that it runs in, even when that is a linked worktree.
  const folder = projectPath ?? findProject(environment.cwd)?.checkout?.top ?? environment.cwd;
  const server = [lastingNode(node, environment).path, ...args];
  return scopesOf(host, folder, environment).map((scope): Target => ({ host, scope, environment, server }));
}

/** As it is quoted in advice. */
export const setupCommand = ({ name }: Pick<Host, "name">, ...flags: (string | false)[]): string =>
  `\`${["coconut-server setup", name, ...flags].filter(Boolean).join(" ")}\``;
