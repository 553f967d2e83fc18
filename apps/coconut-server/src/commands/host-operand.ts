import { type Host, hostNamed, hostNames } from "@x/coconut-hooks";
import { UsageError } from "@x/server-kit";

export function hostOperand(typed: string): Host {
  const host = hostNamed(typed);
  if (!host) throw new UsageError(`No such host. Use one of: ${hostNames}.`);
  return host;
}
