import { existsSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Host, hostNamed, hostNames } from "@x/coconut-hooks";
import { launchCommand, UsageError } from "@x/server-kit";

export function hostOperand(typed: string): Host {
  const host = hostNamed(typed);
  if (!host) throw new UsageError(`No such host. Use one of: ${hostNames}.`);
  return host;
}

/** The booster's script, given that or the folder of its package. */
export function boosterAt(path: string): string | undefined {
  const candidates = [path, join(path, "dist", "main.js"), join(path, "main.js")];
  const script = candidates.find((file) => existsSync(file) && statSync(file).isFile());
  return script && realpathSync(script);
}

/** The booster that was installed beside this server. */
export const spareBooster = () => boosterAt(join(launchCommand().args.at(-1) ?? "", "../../../booster-server"));
