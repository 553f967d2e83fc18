import type { Action, ToolCall } from "./action.js";
import { decoded, ends, isRecord, textOf, wordsOf } from "./text.js";

/** How tools and commands that drive another program are named. */
const MOVES_ON = /^(?:press|keys?|click|scroll|type|stdin|input|send|step|next|continue|debug(?:ger)?|[gp]db)$/;
const PASSED = /^(?:OK|ok|PASS(?:ED)?)\b|\b[1-9]\d* (?:passed|passing)\b|\b0 failures\b|BUILD SUCCESS/m;

/**
 * Whether a call that worked may rightly be made again and again for the same answer. A key press or a debugger's
 * step moves something that its answer need not show, and a passing test is rerun to see whether it is flaky.
 */
export function isRepeatable({ role, error, label }: Action, { input, output }: ToolCall): boolean {
  if (role !== "run" || error) return false;
  const args = decoded(input);
  const isTyped = isRecord(args) && String(args.is_input) === "true";
  const isOneLetter = /^[a-z]$/.test(label);
  const said = ends(textOf(decoded(output))).trim();
  return (
    isTyped ||
    isOneLetter ||
    wordsOf(label.replaceAll("__", " ")).some((word) => MOVES_ON.test(word)) ||
    !/\w/.test(said) ||
    PASSED.test(said)
  );
}
