import type { Action } from "./action.js";
import { SERVICE_ERROR } from "./failure.js";

export interface Alarm {
  kind: "repeat" | "cycle" | "same-error";
  /** What repeated and what the error was, written for the model. */
  message: string;
}

export interface LoopLimits {
  /** Calls of a tool running that meet one error, whatever their arguments. */
  sameError: number;
}

export const LIMITS: LoopLimits = { sameError: 4 };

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

/** Each rule is given the recent actions, newest first. */
type Rule = (recent: Action[], last: Action, limits: LoopLimits) => Alarm | undefined;

const sameOutcome = (a: Action, b: Action): boolean =>
  a.call === b.call && (a.result === b.result || a.role === "edit" || Boolean(a.error && b.error));

const named = ({ label }: Action): string => `\`${label}\``;
const errorOf = ({ error }: Action): string => (error?.text ? `: "${error.text}"` : ".");

function cycle(round: Action[], count: number): Alarm {
  const calls = round.slice(0, CALLS_NAMED).map(named).join(", ") + (round.length > CALLS_NAMED ? ", …" : "");
  const failing = round.findLast(({ error }) => error?.text);
  const ending = failing ? ` ${named(failing)} fails${errorOf(failing)}` : "";
  return {
    kind: "cycle",
    message: `These calls have gone round ${count} times with the same results: ${calls}.${ending}`,
  };
}

/** The same call with the same outcome, and nothing new in between. In a cycle, the same old calls are in between. */
const repeat: Rule = (recent, last) => {
  const rounds: Action[][] = [];
  for (const [index, action] of recent.entries()) {
    if (action.waits) break;
    if (sameOutcome(action, last)) rounds.push([]);
    // Reading something new is progress, but it cannot make a failing call succeed.
    else if (
      !(last.error && action.role === "look") &&
      !recent.slice(index + 1).some((old) => sameOutcome(old, action))
    )
      break;
    rounds.at(-1)?.unshift(action);
  }
  const [round = [], before = []] = rounds;
  const isStuck = round.some(({ error, edits }) => error || edits) || !round.some(({ repeatable }) => repeatable);
  if (rounds.length < REPEATS || !isStuck) return undefined;
  if (round.length > 1 && round.every(({ call }, index) => call === before[index]?.call))
    return cycle(round, rounds.length);
  const outcome = last.error ? "failed" : "gave the same result";
  const message = `${named(last)} ${outcome} ${rounds.length} times, with nothing changed in between${errorOf(last)}`;
  return { kind: "repeat", message };
};

/**
 * A round may hold a wait and still be no polling: it makes the same edit each time, or it only glances at a log or
 * the processes and then fails again.
 */
const cycleWithWait: Rule = (recent) => {
  for (let period = 2; period <= MAX_PERIOD && period * REPEATS <= recent.length; period++) {
    const round = recent.slice(0, period).reverse();
    const polls = round.some(({ label }) => PAUSE.test(label));
    const isStuck = round.some((action) => !action.waits && (action.edits || (action.error?.text && !polls)));
    const goesRound = recent
      .slice(period, period * REPEATS)
      .every((action, index) => action.call !== USER_TURN.call && sameOutcome(action, recent[index] ?? action));
    if (isStuck && goesRound) return cycle(round, REPEATS);
  }
  return undefined;
};

/** A tool or a service refuses alike whatever it is sent. Different commands that meet one error are as common in healthy work. */
const sameError: Rule = (recent, last, limits) => {
  const isRefused = last.error?.text && (!last.target || SERVICE_ERROR.test(last.error.text));
  let count = 0;
  for (const action of isRefused ? recent : []) {
    if (action.waits) break;
    if (action.error?.key === last.error?.key) count++;
    else if (action.role !== "look" || last.role === "look") break;
  }
  if (count < limits.sameError) return undefined;
  const message = `${count} attempts running met the same error. The last was ${named(last)}${errorOf(last)}`;
  return { kind: "same-error", message };
};

function alreadyTold(recent: Action[], last: Action): boolean {
  const warned = recent.findIndex((action) => action.warned);
  if (warned < 0 || warned > QUIET_CALLS) return false;
  return recent.slice(warned).some(({ call, error }) => call === last.call || (error && error.key === last.error?.key));
}

/** The alarm that the last action raises. */
export function alarmFor(history: readonly Action[], limits: LoopLimits): Alarm | undefined {
  const recent = history.slice(-ACTION_WINDOW).reverse();
  const [last] = recent;
  if (!last || alreadyTold(recent, last)) return undefined;
  return [repeat, cycleWithWait, sameError].reduce<Alarm | undefined>(
    (alarm, rule) => alarm ?? rule(recent, last, limits),
    undefined,
  );
}
