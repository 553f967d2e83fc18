import { UsageError } from "@x/server-kit";
import type { Host } from "../hosts/host.js";
import { hostNamed, hostNames } from "../hosts/index.js";

export function hostOperand(typed: string): Host {
  const host = hostNamed(typed);
  if (!host) throw new UsageError(`No such host. Use one of: ${hostNames}.`);
  return host;
}
