import { maskSecrets } from "@x/chain-store/secrets";
import { ACTION_WINDOW, type Alarm, createActionGuard, type ToolCall, USER_TURN } from "@x/coconut-core/actions";
import { append, read, readCalls } from "./record.js";

/** Records the calls, and gives the last alarm that they raise. */
export async function watch(context: string, calls: (ToolCall & { id?: string })[]): Promise<Alarm | undefined> {
  let raised: Alarm | undefined;
  for (const { id, ...call } of calls) {
    const { ids, history } = readCalls(context, { count: ACTION_WINDOW });
    if (id && ids.has(id)) continue;
    const guard = createActionGuard({ history });
    raised = guard.observe(call) ?? raised;
    const action = await maskSecrets(guard.history.at(-1));
    if (action) append(context, "calls", { id: id?.slice(0, 200), action });
  }
  return raised && maskSecrets(raised);
}

export async function recordTurn(context: string): Promise<void> {
  if (read(context, "calls", { count: 1 }).length === 0) return;
  append(context, "calls", { action: USER_TURN });
}
