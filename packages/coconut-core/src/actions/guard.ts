import { type Action, actionOf, type Project, type ToolCall } from "./action.js";
import { type Alarm, alarmFor, LIMITS, type LoopLimits } from "./loops.js";
import { isRepeatable } from "./repeatable.js";
import { type Review, reviewOf } from "./review.js";

export interface ActionGuardOptions {
  /** An earlier guard's `history`, to carry on from. The last `ACTION_WINDOW` entries are enough for `observe`. */
  history?: readonly Action[];
  limits?: Partial<LoopLimits>;
  project?: Project;
}

export interface ActionGuard {
  /** Takes each finished tool call of one agent, in order. */
  observe(call: ToolCall): Alarm | undefined;
  review(): Review;
  readonly history: readonly Action[];
}

/** About 300 bytes each. The older half goes when there are more. */
const MAX_HISTORY = 20_000;

export function createActionGuard({ history = [], limits, project }: ActionGuardOptions = {}): ActionGuard {
  const actions = [...history];
  return {
    history: actions,
    review: () => reviewOf(actions),
    observe(call) {
      const action = actionOf(call, project);
      if (isRepeatable(action, call)) action.repeatable = true;
      if (actions.push(action) > MAX_HISTORY) actions.splice(0, MAX_HISTORY / 2);
      const alarm = alarmFor(actions, { ...LIMITS, ...limits });
      if (alarm) action.warned = true;
      return alarm;
    },
  };
}
