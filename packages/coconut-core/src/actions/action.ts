import { type Role, readCall } from "./call.js";
import { type Edit, editOf, onlyPrints } from "./edits.js";
import { failureOf, linesOf, SERVICE_ERROR, steady } from "./failure.js";
import { decoded, ends, fingerprint, quote, textOf } from "./text.js";

export interface ToolCall {
  tool: string;
  /** The arguments. A shell call has `command`. */
  input?: unknown;
  /** Text, or any value that holds it. */
  output?: unknown;
  /** The host's own flag, if it has one. */
  failed?: boolean;
}

/** What is kept of a tool call: fingerprints and a few short quotations. It is plain JSON. */
export interface Action {
  role: Role;
  label: string;
  call: string;
  result: string;
  /** What a command runs, whatever it is piped through. */
  target?: { text: string; key: string };
  /** It only adds lines that print, which is a way to look and no attempt at a fix. */
  probes?: true;
  /** It waits for something, so its answer may rightly stay the same, and the world may have changed. */
  waits?: true;
  /** `key` stands for all that the output says of the error, without the call's own arguments. */
  error?: { text: string; key: string };
  edits?: Edit[];
  /** It may rightly be made again for the same answer. */
  repeatable?: true;
  /** It raised an alarm. */
  warned?: true;
}

const LABEL_LENGTH = 140;
const ERROR_LENGTH = 200;
const MAX_EDITS = 8;

/** A job's report that it is not done. Longer outputs use these words for other things. */
const UNFINISHED =
  /\b(?:in[ _]progress|pending|queued|still running|process running|no new output|ContainerCreating)\b|\b(?:status|state|phase)\W{1,5}(?:running|waiting|starting|building)\b|^\W{0,2}(?:running|waiting|building)\W{0,4}$/im;
const MAX_REPORT_LINES = 30;

/** An edit above an error moves it without changing it. */
const withoutPositions = (text: string): string => text.replace(/\bline \d+|:\d+(?::\d+)?|\(\d+,\d+\)/g, "");

/** `cat: a.txt: No such file` and `cat: b.txt: No such file` are one error. */
function withoutArguments(evidence: string, call: string): string {
  const name = /[\w./@-]+/g;
  const given = new Set(ends(call).match(name));
  return evidence.replace(name, (word, at: number) => {
    // A plain word of the message may be in the call by chance.
    const isName = /[a-z][\d./_]|[./_][a-z]/i.test(word) || /['"`:]/.test(evidence.charAt(at + word.length));
    return isName && given.has(word) ? "" : word;
  });
}

export function actionOf({ tool, input, output, failed }: ToolCall): Action {
  const call = readCall(String(tool), input);
  const { role, whole, label, target, changes, waits } = call;
  // Only its keys show that a service's answer is an error.
  const isRefusal = typeof output === "string" && output[0] === "{" && SERVICE_ERROR.test(output);
  const lines = linesOf(isRefusal ? ends(output).replace(/\s+/g, " ") : ends(textOf(decoded(output))));
  const said = lines.join("\n");
  const failure = failureOf(lines, call, failed === true);
  const action: Action = {
    role,
    label: quote(label, LABEL_LENGTH),
    call: fingerprint(whole),
    result: fingerprint(failure ? withoutPositions(steady(said)) : steady(said)),
  };
  if (target) action.target = { text: quote(target.text, LABEL_LENGTH), key: fingerprint(target.text + target.fed) };
  if (changes.length > 0 && changes.every(onlyPrints)) action.probes = true;
  // A file that holds such words is no report, and neither is a failure that has a cause.
  const reports = role === "look" ? lines.length <= 3 : role === "run" && lines.length <= MAX_REPORT_LINES;
  if (waits || (reports && !failure?.explained && UNFINISHED.test(said))) action.waits = true;
  if (failure && (failure.headline || role === "run")) {
    const evidence = withoutPositions(steady(failure.evidence));
    action.error = {
      text: quote(failure.headline, ERROR_LENGTH),
      key: fingerprint(withoutArguments(evidence, whole)),
    };
  }
  if (changes.length > 0 && !(failure && role === "edit")) {
    action.edits = changes.slice(0, MAX_EDITS).map(editOf);
  }
  return action;
}
