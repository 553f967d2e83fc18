// Puts together the calls of which a host tells in pieces.
import { maskCommand, maskLine, projectNames } from "@x/chain-store/secrets";
import type { HookEvent, Host, HostCall, Outcome } from "../hosts/host.js";
import { fieldsOf, text } from "../hosts/shared.js";
import { readRange, sizeOf } from "./files.js";
import { append, read } from "./record.js";

/** Of a transcript's new part. More would take the hook past its time. */
const TRANSCRIPT_BYTES = 2_000_000;

/** The calls that the transcript has gained since the context's last event. A new context skips what it inherits. */
function transcribed(host: Host, context: string, transcript: string, isNew: boolean): HostCall[] {
  const size = host.callsIn ? sizeOf(transcript) : 0;
  if (size === 0) return [];
  const mark = isNew ? size : (read(context, "transcript", { bytes: 100, count: 1 })[0]?.mark ?? 0);
  const from = Math.min(size, Math.max(mark, size - TRANSCRIPT_BYTES));
  const added = readRange(transcript, from, size);
  // A line that is still being written is left for the next event.
  const whole = added.lastIndexOf("\n") + 1;
  append(context, "transcript", { mark: from + whole });
  return host.callsIn?.(added.toString("utf8", 0, whole).split("\n"), transcript) ?? [];
}

/** The report of a task's end does not say what it ran. A command that may hold a secret is not kept for it. */
function keepRunning(context: string, { id, tool, input, cwd, task }: HostCall, project: string): void {
  const command = text(fieldsOf(input).command);
  if (!task || !command) return;
  const masked = maskLine(maskCommand(command, { isKnown: projectNames(project) }));
  append(context, "running", { task, call: masked === command ? { id, tool, input: { command }, cwd } : undefined });
}

function finished(context: string, { task, ...outcome }: Outcome): HostCall[] {
  const call = read(context, "running").findLast((running) => running.task === task)?.call;
  return call ? [{ ...call, ...outcome, id: `${call.id ?? task}:end` }] : [];
}

/** Every call that has become known with this event, in order. */
export function callsAt(
  host: Host,
  event: HookEvent,
  context: string,
  transcript: string,
  project: string,
): HostCall[] {
  const found = transcribed(host, context, transcript, event.type === "start" && !event.compacted);
  if (event.type !== "tools") return found;
  for (const call of event.calls) keepRunning(context, call, project);
  const own = event.calls.map((call) => {
    const { failed = call.failed, exitCode = call.exitCode } = found.find(({ id }) => id === call.id) ?? {};
    return { ...call, failed, exitCode };
  });
  return [
    ...found.filter(({ id }) => !own.some((call) => call.id === id)),
    ...(event.ended ?? []).flatMap((outcome) => finished(context, outcome)),
    ...own,
  ].filter(({ tool }) => tool);
}
