import type { VoteResult } from "@x/booster-core";
import { DEFAULT_MAX_SAMPLES, voteInput } from "@x/booster-core/schema";
import { countOf } from "@x/renderers";
import { defineCommand, validate } from "@x/server-kit";
import type { Config } from "../config.js";
import { outputOptions, runTask } from "./shared.js";

function describeRow({ answer, votes, repaired, refuted }: VoteResult["tally"][number]): string {
  const notes = [repaired && `${repaired} repaired`, refuted && `${refuted} refuted`].filter(Boolean).join(", ");
  return `  ${votes} × ${answer}${notes && ` (${notes})`}`;
}

function describe({ answer, agreement, samples, stoppedBecause, tally, message, diagnostics }: VoteResult): string {
  return [
    answer ?? "No answer.",
    `${Math.round(agreement * 100)}% agreement in ${countOf(samples, "sample")}; stopped: ${stoppedBecause}`,
    ...tally.map(describeRow),
    ...(message ? [message] : []),
    ...(answer === null ? diagnostics.errors : []),
  ].join("\n");
}

export const vote = defineCommand({
  name: "vote",
  operand: "<task>",
  description: "Sample independent solutions and print the majority's answer",
  options: outputOptions.extend({ maxSamples: voteInput.shape.maxSamples.default(DEFAULT_MAX_SAMPLES) }),
  async run(task, { maxSamples, ...output }, config: Config) {
    const input = validate(voteInput, { task, maxSamples });
    const { answer } = await runTask(config, output, (booster, call) => booster.vote(input, call), describe);
    return answer === null ? 1 : 0;
  },
});
