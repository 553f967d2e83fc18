// Notices when an agent's calls go in circles.
import { type Action, actionOf, type Project, type ToolCall } from "./action.js";
import { isServiceError } from "./failure.js";
import { reviewOf } from "./review.js";

export interface Alarm {
  kind: "repeat" | "cycle" | "same-error";
  /** What repeated and what the error was, written for the model. */
  message: string;
}

export interface ActionGuardOptions {
  /** An earlier guard's `history`, to carry on from. The last `ACTION_WINDOW` entries are enough for `observe`. */
  history?: readonly Action[];
  /** How many calls of a tool running may meet one error, whatever their arguments. */
  limits?: { sameError?: number };
  project?: Project;
}

const SAME_ERRORS = 4;
/** About 300 bytes each. The older half goes when there are more. */
const MAX_HISTORY = 20_000;
/** A second occurrence is an ordinary retry. The hosts' own rules start at the third too. */
const REPEATS = 3;
/** No rule looks further back. */
export const ACTION_WINDOW = 40;
/** Calls that an agent gets to act on an alarm before it hears of the same trouble again. */
const QUIET_CALLS = 6;
const CALLS_NAMED = 4;
/** The longest cycle that a host's own rule looks for. */
const MAX_PERIOD = 5;
const PAUSE = /\b(?:sleep|wait|watch)/i;

/** After the user's turn, as after a wait, a call that is made again is no loop: it may well have been asked for. */
export const USER_TURN: Action = { role: "look", label: "the user's turn", call: "turn", result: "", waits: true };

const sameOutcome = (a: Action, b: Action): boolean =>
  a.call === b.call && (a.result === b.result || a.role === "edit" || Boolean(a.error && b.error));

const named = ({ label }: Action): string => `\`${label}\``;
const errorOf = ({ error }: Action): string => (error?.text ? `: "${error.text}"` : ".");

function cycle(round: Action[], count: number): Alarm {
  const calls = round.slice(0, CALLS_NAMED).map(named).join(", ") + (round.length > CALLS_NAMED ? ", …" : "");
  const failing = round.findLast(({ error }) => error?.text);
  const ending = failing ? ` ${named(failing)} fails${errorOf(failing)}` : "";
  const message = `These calls have gone round ${count} times with the same results: ${calls}.${ending}`;
  return { kind: "cycle", message };
}

/** The same call with the same outcome, and nothing new in between. In a cycle, the same old calls are in between. */
function repeat(recent: Action[], last: Action): Alarm | undefined {
  const rounds: Action[][] = [];
  for (const [index, action] of recent.entries()) {
    if (action.waits) break;
    // Reading something new is progress, but it cannot make a failing call succeed.
    const isNoHelp = last.error && action.role === "look";
    if (sameOutcome(action, last)) rounds.push([]);
    else if (!isNoHelp && !recent.slice(index + 1).some((old) => sameOutcome(old, action))) break;
    rounds.at(-1)?.unshift(action);
  }
  const [round = [], before = []] = rounds;
  const isStuck = round.some(({ error, edits }) => error || edits) || !round.some(({ repeatable }) => repeatable);
  if (rounds.length < REPEATS || !isStuck) return undefined;
  const goesRound = round.length > 1 && round.every(({ call }, index) => call === before[index]?.call);
  if (goesRound) return cycle(round, rounds.length);
  const outcome = last.error ? "failed" : "gave the same result";
  const message = `${named(last)} ${outcome} ${rounds.length} times, with nothing changed in between${errorOf(last)}`;
  return { kind: "repeat", message };
}

/**
 * A round may hold a wait and still be no polling: it makes the same edit each time, or it only glances at a log or
 * the processes and then fails again.
 */
function cycleWithWait(recent: Action[]): Alarm | undefined {
  for (let period = 2; period <= MAX_PERIOD && period * REPEATS <= recent.length; period++) {
    const goesRound = recent
      .slice(period, period * REPEATS)
      .every((action, index) => action.call !== USER_TURN.call && sameOutcome(action, recent[index] ?? action));
    if (!goesRound) continue;
    const round = recent.slice(0, period).reverse();
    const polls = round.some(({ label }) => PAUSE.test(label));
    const isStuck = round.some((action) => !action.waits && (action.edits || (action.error?.text && !polls)));
    if (isStuck) return cycle(round, REPEATS);
  }
  return undefined;
}

/** A tool or a service refuses alike whatever it is sent. Different commands that meet one error are as common in healthy work. */
function sameError(recent: Action[], last: Action, limit = SAME_ERRORS): Alarm | undefined {
  const isRefused = last.error?.text && (!last.target || isServiceError(last.error.text));
  let count = 0;
  for (const action of isRefused ? recent : []) {
    if (action.waits) break;
    if (action.error?.key === last.error?.key) count++;
    else if (action.role !== "look" || last.role === "look") break;
  }
  if (count < limit) return undefined;
  const message = `${count} attempts running met the same error. The last was ${named(last)}${errorOf(last)}`;
  return { kind: "same-error", message };
}

function alreadyTold(recent: Action[], last: Action): boolean {
  const warned = recent.findIndex((action) => action.warned);
  if (warned < 0 || warned > QUIET_CALLS) return false;
  return recent.slice(warned).some(({ call, error }) => call === last.call || (error && error.key === last.error?.key));
}

export function createActionGuard({ history = [], limits, project }: ActionGuardOptions = {}) {
  const actions = [...history];
  return {
    history: actions as readonly Action[],
    review: () => reviewOf(actions),
    /** Takes each finished tool call of one agent, in order. */
    observe(call: ToolCall): Alarm | undefined {
      const last = actionOf(call, project);
      if (actions.push(last) > MAX_HISTORY) actions.splice(0, MAX_HISTORY / 2);
      // The rules read the newest action first.
      const recent = actions.slice(-ACTION_WINDOW).reverse();
      if (alreadyTold(recent, last)) return undefined;
      const alarm = repeat(recent, last) ?? cycleWithWait(recent) ?? sameError(recent, last, limits?.sameError);
      if (alarm) last.warned = true;
      return alarm;
    },
  };
}

export type ActionGuard = ReturnType<typeof createActionGuard>;
