import { hosts } from "@x/coconut-hooks";
import { defineCommand, print } from "@x/server-kit";
import type { Config } from "../config.js";
import { environment, hookSettingsIn, hookSettingsOf } from "../hook-settings.js";
import { hostOperand } from "./host-operand.js";

export const doctor = defineCommand({
  name: "doctor",
  operand: "[host]",
  description: "Say what the hooks would tell an agent here, or why they are silent",
  async run(name, _, config: Config) {
    const { diagnose } = await import("@x/coconut-hooks/setup");
    const findings = await diagnose(
      name ? [hostOperand(name)] : hosts,
      hookSettingsOf(config),
      environment(),
      hookSettingsIn,
    );
    // Paths and errors are not ours, and a terminal obeys control characters.
    for (const { text, fault } of findings) print(`${fault ? "PROBLEM: " : ""}${text}`.replace(/[^\P{Cc}\n]/gu, " "));
    return findings.some(({ fault }) => fault) ? 1 : 0;
  },
});
