import { hosts } from "@x/coconut-hooks";
import { defineCommand, launchCommand, print } from "@x/server-kit";
import { environment, hookSettingsIn } from "../hook-settings.js";
import { hostOperand, spareBooster } from "./setup-operands.js";

export const doctor = defineCommand({
  name: "doctor",
  operand: "[host]",
  description: "Check the servers and hooks, and say what an agent would be told here",
  async run(name) {
    const { diagnose } = await import("@x/coconut-hooks/setup");
    const { command, args } = launchCommand();
    const settingsIn = (installed: string[]) => hookSettingsIn([...installed, ...process.argv.slice(2)]);
    const options = { server: [command, ...args], spareBooster: spareBooster(), settingsIn };
    const findings = await diagnose(name ? [hostOperand(name)] : hosts, options, environment());
    // Paths and errors are not ours, and a terminal obeys control characters.
    for (const { text, fault } of findings) print(`${fault ? "PROBLEM: " : ""}${text}`.replace(/[^\P{Cc}\n]/gu, " "));
    return findings.some(({ fault }) => fault) ? 1 : 0;
  },
});
