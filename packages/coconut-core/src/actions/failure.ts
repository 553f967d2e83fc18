import type { Call } from "./call.js";

export interface Failure {
  /** The line that best says what went wrong. Empty when the call failed in silence, as a search with no match does. */
  headline: string;
  /** Every line that tells of the failure. One test fewer among them is progress. */
  evidence: string;
  /** The output names an error or gives a verdict. Otherwise only the exit status tells of the failure. */
  explained: boolean;
  /** The program, module or script that is not there. */
  missing?: string;
}

const MAX_LINE_LENGTH = 1_000;

/** An exception's or a compiler's line, or the system's words for a failed call. */
const CAUSE =
  /^(?:E +|Uncaught |Caused by: )?[\w.$:]*(?:Error|Exception)(?: \[\w+\])?(?::|$)|(?:^|: |- |^npm )(?:fatal error|error|fatal|panic)(?:\[\w+\]| [A-Z]+\d+)?: |^npm (?:ERR!|error) |^\S+\.go:\d+(?::\d+)?: |^(?:(?:FATAL )?ERROR:|E {3}assert )|panicked at |^Exception in thread |^curl: \(\d+\)|^Segmentation fault/;
/** After a traceback, an exception may have any name. */
const RAISED = /^(?:E +)?(?:\w+\.)+[A-Z]\w+: /;
/** Lines that come with an error and do not say what it is. */
const ASIDE = /\busage:|^npm \S+ (?:code|syscall|path|errno) /i;
const SYSTEM_ERROR =
  /^[\w./-]+: .*(?:not found|No such file or directory|Permission denied|No module named|Connection refused)/;
/** By convention a program that gives up says so in a line or two, after its name. */
const COMPLAINT = /^[\w./-]+: (?!warn|note|nothing).*\b(?:not|no|cannot|can't|unable|unknown|invalid|unrecognized)\b/i;
const SHORT_OUTPUT = 5;
/** A test runner's or a build's verdict. */
const VERDICT =
  /^(?:--- |\[)?(?:FAIL(?:ED|URE)?|ERROR)\b(?!: +0$)|\b(?:FAILED|FAIL\]?)$|^not ok |^[#ℹ] fail +[1-9]|^[✕×✗●] |BUILD FAIL|^make.*\*\*\* |(?:^|[=,.:;|] |Tests? +|Found )[1-9]\d* (?:failed|failing|failures?|errors?|exceptions)\b/;
export const PASSED =
  /^(?:OK|ok|PASS(?:ED)?)\b|\b[1-9]\d* (?:passed|passing)\b|^[1-9]\d* \w+, 0 failures$|BUILD SUCCESS/m;
/** Tests ran, whatever came of them. */
export const TESTS_RAN =
  /\b[1-9]\d* (?:passed|passing)\b|\b[1-9]\d* failed(?:,| in )|^Ran [1-9]\d* tests?\b|^(?:(?:ok|FAIL)\s+\S+\s+(?:\d|\(cached)|--- (?:PASS|FAIL))|^[#ℹ] pass +[1-9]|^Tests run: [1-9]|^\[\w+\] Tests run: [1-9]|^OK \([1-9]|\b[1-9]\d* (?:examples?|runs|tests?), .*\bfailures?\b|\btests passed\b|^PASSED: [1-9]/m;
/** How shells, interpreters and task runners say that something is not there. A path or a submodule is no such thing. */
const MISSING = [
  /command not found: ([\w.+-]+)$/,
  /(?:^|: )([\w.+-]+): (?:command )?not found$/,
  /^(?:make(?:\[\d+\])?|env|\/usr\/bin\/env): ['‘]?([\w+-]+)['’]?: No such file or directory$/,
  /'([\w.+-]+)' is not recognized as /,
  /^(?:E +)?(?:\w+Error|\S*python[\d.]*): No module named '?(\w+)'?$/,
  /Error.*: Cannot find (?:module|package) '((?:@[\w.-]+\/)?\w[\w.-]*)'(?!.*type declarations)/,
  /cannot load such file -- ([\w-]+)/,
  /(?:Missing script|no such (?:sub)?command|No rule to make target):? ["'`]([\w:-]+)["'`](?!, needed)/i,
];
/** How hosts say that they gave up waiting. */
const GAVE_UP = /\bcommand\b.{0,200}\b(?:timed out|took (?:more than|too long)|has no new output after)/i;
/** How hosts print a status other than 0. */
const EXIT_STATUS =
  /^\W{0,2}(?:Error: )?(?:(?:process|command) (?:exited|finished|failed) with (?:exit )?code|exit[ _]?(?:code|status)?|returncode)\W{1,3}-?[1-9]\d*\W{0,2}(?:returncode>)?$|^is_?error: true$/i;
/** How a tool that is no shell begins a refusal. */
const REFUSAL =
  /^(?:<tool_use_error>|error\b[: ]|failed to |could not |no replacement was |apply_patch verification failed|your proposed edit has introduced)/i;
/** How a service refuses, to a tool or to `curl`, which both take it for a success. */
const SERVICE_ERROR =
  /^HTTP\/[\d.]+ [45]\d\d\b|^\{\s*(?:[^{[]{0,200},\s*)?"(?:errors?": ?(?:"[^"]|\{\s*"|\[\s*["{])|status(?:_?[cC]ode)?": ?"?[45]\d\d\b)/;
/** A refused edit goes on to quote the text that it was given, on that line or the next. */
const REASON = /^[^`'"]{20,}/;
/** Some hosts flag a search that finds nothing. */
const NO_MATCH = /^no (?:matches|files|results)\b/i;
/** Hosts' wrapping of an output. */
const WRAPPING =
  /^(?:<\/?\w+>|Output:|\(empty\)|[\w ]+: \((?:none|root)\)|(?:Process exited with code|Exit [Cc]ode:?) 0|bash-\$|\((?:Open file|Current directory): .*|(?:Command|Process Group PGID|Wall time|Chunk ID|Original token count):.*|\[(?:The command|Current working|Python interpreter).*)$/;

/**
 * What differs between two runs of the same thing: durations, times, addresses, random ids and temporary names. Each
 * pattern follows a simpler one, since compiling them is a good part of a hook's time.
 */
const VOLATILE: [hint: RegExp, pattern: RegExp][] = [
  [/\d ?[mµn]?s/i, /\b\d+(?:\.\d+)? ?(?:[mµn]?s|secs?|seconds)\b/gi],
  [/\d[:_]\d|0x|tmp|pytest-/i, /\d\d[:_]\d\d[:_]\d\d(?:[.,_]\d+)?|\b0x[\da-f]{6,}|\btmp[\w.]{6,}|\bpytest-\d+/gi],
  [
    /(?:id|seed|ref|req)[^a-z]|duration/i,
    /\b(?:pid|pgid|chunk id|seed|duration\w{0,8})\W{1,3}[\w.]+|\b(?:(?:request|trace|correlation)[ _-]?id|id|ref|req)[\W_]{1,3}[\w-]{8,}/gi,
  ],
  [/\d[_-]*[a-z]/i, /\b(?=[a-z_-]{0,40}\d[\w-]{0,40}?[a-z][\w-]{0,40}?\d)[\w-]{12,80}\b(?![./]\w)/gi],
];

export const stabilized = (text: string): string =>
  VOLATILE.reduce((rest, [hint, pattern]) => (hint.test(rest) ? rest.replace(pattern, "#") : rest), text);

// As above, a simple pattern comes first. Every line that the full one matches holds one of its words.
const namesCause = (line: string) =>
  /rror|ERR|Exception|fatal|panic|\.go:|assert|curl|fault/.test(line) && CAUSE.test(line);

const givesVerdict = (line: string) => /fail|FAIL|error|ERROR|except|not ok|[*✕×✗●]/.test(line) && VERDICT.test(line);

const isExitStatus = (line = ""): boolean => /exit|code|true/i.test(line) && EXIT_STATUS.test(line);

export const isServiceError = (text: string): boolean => /^[{H]/.test(text) && SERVICE_ERROR.test(text);

export function linesOf(output: string): string[] {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are a terminal's colours.
  const plain = output.replace(/\x1b\[[\d;]*[A-Za-z]/g, "");
  const lines = plain.split("\n").map((line) => line.slice(0, MAX_LINE_LENGTH).trim());
  return lines.map((line) => line.replace(/^Output: /, "")).filter((line) => line && !WRAPPING.test(line));
}

export const timedOut = (lines: string[]): boolean =>
  GAVE_UP.test([...lines.slice(0, 2), ...lines.slice(-2)].join("\n"));

function missingIn(lines: string[]): Pick<Failure, "headline" | "missing"> | undefined {
  for (const [index, headline] of lines.entries()) {
    // Each of the patterns needs one of these words, and most outputs have none.
    if (!/not? |missing/i.test(headline)) continue;
    // Python is loading a name that it was given at run time, such as a test's label or a plug-in of the task's own.
    if (lines[index - 1]?.includes("<frozen importlib")) continue;
    for (const pattern of MISSING) {
      const missing = pattern.exec(headline)?.[1];
      if (missing) return { headline, missing };
    }
  }
  return undefined;
}

/** Pipes hide exit codes and some hosts send none, so the output is read whatever the flag says. */
export function failureOf(all: string[], call: Call, flagged: boolean, exitCode?: number): Failure | undefined {
  const { role, executes, waits, hidesStatus } = call;
  const lines = all.filter((line) => !isExitStatus(line));
  const [first = ""] = lines;
  // The host's status is the program's own, unless something ran after it, such as `echo "exit $?"`.
  const exitedWell = exitCode === 0 && !(executes && hidesStatus);
  const certain = flagged || (!exitedWell && (isExitStatus(all[0]) || (executes && lines.length < all.length)));
  const refuses = REFUSAL.test(first) || isServiceError(first);
  if (!executes) {
    // A file or a search result may hold any words, so only its first line can be the tool's own.
    const refused = SYSTEM_ERROR.test(first) || (refuses && (role === "edit" || lines.length <= 3));
    if ((!certain && !refused) || NO_MATCH.test(first)) return undefined;
    const opening = lines.slice(0, first.endsWith(":") ? 2 : 1).join(" ");
    const headline = opening.replace(/<\/?tool_use_error>/g, "");
    const reason = role === "edit" ? (REASON.exec(first) ?? REASON.exec(headline))?.[0] : undefined;
    return { headline, evidence: reason ?? headline, explained: refused, ...(call.isCommand && missingIn([first])) };
  }

  const causes: string[] = [];
  const verdicts: string[] = [];
  const hasTraceback = lines.some((line) => line.startsWith("Traceback"));
  let lastCause = -1;
  lines.forEach((line, index) => {
    const complains = lines.length <= 2 && hidesStatus && COMPLAINT.test(line);
    const isCause = namesCause(line) || SYSTEM_ERROR.test(line) || (hasTraceback && RAISED.test(line));
    if (isCause || complains || (index === 0 && refuses)) {
      // A bare `AssertionError` says nothing without the line that raised it.
      const above = lines.slice(Math.max(0, index - 2), index);
      const raiser = /^[\w.]+$/.test(line) && above.findLast((text) => /\w/.test(text));
      const message = /^\S+:$/.test(line) ? ` ${lines[index + 1] ?? ""}` : "";
      causes.push(raiser ? `${line} at ${raiser}` : line + message);
      lastCause = index;
    } else if (givesVerdict(line)) verdicts.push(line);
  });
  // A passing suite may log the errors that it provokes.
  const recovers = (line: string) => PASSED.test(line) || line.startsWith("Successfully installed ");
  if (!certain && verdicts.length === 0 && (lastCause < 0 || lines.slice(lastCause).some(recovers))) return undefined;
  // A program that succeeds may print the errors of another, as one that shows logs does.
  const succeeded = exitedWell && !isServiceError(first) && !TESTS_RAN.test(lines.join("\n"));
  if (!certain && (succeeded || (waits && /\blogs\b/.test(call.label)))) return undefined;
  // Python ends with the error that counts, and compilers begin with it.
  const cause = hasTraceback ? causes.at(-1) : (causes.find((line) => !ASIDE.test(line)) ?? causes[0]);
  // A few lines with a verdict and no test's result are about why nothing ran, and the longest says most.
  const isEarly = verdicts.length > 0 && lines.length <= SHORT_OUTPUT && /setup|build|collect/i.test(verdicts[0] ?? "");
  const reason = isEarly ? lines.toSorted((a, b) => b.length - a.length)[0] : verdicts[0];
  const said = cause ?? reason ?? lines.slice(-SHORT_OUTPUT).find((line) => COMPLAINT.test(line)) ?? lines.at(-1);
  const headline = (said ?? "").replace(/<\/?tool_use_error>/g, "");
  const explained = causes.length + verdicts.length > 0;
  // `grep` fails when it lets nothing through.
  if (!explained && hidesStatus && /\| *[er]?g(?:rep)? [^|;&]*$/.test(call.label)) return undefined;
  const evidence = (explained ? [...causes, ...verdicts] : lines.slice(-5)).join("\n");
  return { headline, evidence, explained, ...missingIn(lines) };
}
