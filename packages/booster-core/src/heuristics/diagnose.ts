import { listed } from "../text.js";
import { brief, type Idea, naming, type Playbook, quote } from "./idea.js";

/** More would not fit in a step. */
const FEW_SUSPECTS = 4;

/** The end of a sentence that ties a general check to the suspects. */
const among = (leadIn: string, suspects: string[]) =>
  naming(leadIn, suspects.length <= FEW_SUSPECTS ? suspects : [], "or");

export const diagnose: Playbook = ({ task, symptom, change, errorMessage, identifiers, quantities, all, untested }) => [
  ...untested
    .slice(0, 1)
    .map(
      (suspect): Idea => [
        `If every check says no, that leaves ${brief(suspect)}. Trace how it would produce the symptom, and measure the weakest link.`,
        "What is left by elimination needs evidence of its own.",
        `If that clears it, send observation "ruled out: ${suspect}".`,
      ],
    ),
  errorMessage && [
    `Find the line that raises ${quote(errorMessage)}, and trace its inputs back to the first wrong value.`,
    "An error surfaces later than it starts.",
    "You can name the last place where the value was right.",
  ],
  [
    `Reproduce ${quote(symptom)} on demand, and measure it${naming(
      " against",
      quantities.filter((figure) => !symptom.includes(figure)),
    )}.`,
    "Every later check compares against this baseline.",
    "Two runs show the same symptom.",
  ],
  /\b(?:flaky|intermittent\w*|sometimes|random\w*|occasional\w*|sporadic\w*|\d in \d+|of the time)\b/i.test(task) && [
    "Loop it until you have a failure rate, then pin the order, seed, clock and parallelism one at a time.",
    "One passing run proves nothing about a fault that comes and goes.",
    "One pin takes the rate to 0% or 100%.",
  ],
  change && [
    `List what changed with ${quote(change, 60)}${among(" that touches", all) || ", dependencies and settings included"}. Undo half of it and rerun.`,
    "Halving finds one change among n in log2(n) runs.",
    "The symptom follows one half.",
  ],
  /\b(?:locally|in CI|on CI|in prod\w*|staging|my machine|only (?:on|in|when|for))\b/i.test(task) && [
    "Diff the place where it fails against one where it works: versions, settings, data, limits. Carry one difference over at a time.",
    "The cause is among the differences.",
    "One difference carries the symptom with it.",
  ],
  /\b(?:leak\w*|memory|OOM\w*|heap)\b/i.test(task) && [
    "Take two heap snapshots under steady load and diff them by retained size.",
    "What grows between them is what is being kept.",
    "One type or owner accounts for most of the growth.",
  ],
  /\b(?:slow\w*|latency|timeouts?|times? out|p9\d|lent[oae]?|langsam)\b|慢|遅|медленн/i.test(task) && [
    `Time each stage of one slow case and one fast case, and ${among("see whether the extra time is spent on", all) || "separate waiting from working"}.`,
    "The extra time is usually in one stage.",
    "The stages add up to the whole difference.",
  ],
  identifiers.length > 0 && [
    `Record what goes in and out of ${brief(listed(identifiers.slice(0, 3)))} in a bad run and in a good one.`,
    "The first difference is nearest to the cause.",
    "You can point at the first value that differs.",
  ],
  !errorMessage && [
    `Read the logs and metrics from just before the symptom, and find the earliest ${among("sign that points to", all) || "thing that is out of place"}.`,
    "Later errors are usually consequences.",
    "It is missing from a good run.",
  ],
  all.length === 0 && [
    "List three to eight causes that would explain the symptom, and pass them to start as hypotheses.",
    "Checks can then be ranked by how much they rule out.",
    "Each cause predicts something that the others do not.",
  ],
  [
    "Find the closest case that works, and shrink the failing one until a single difference is left.",
    "A minimal case leaves few explanations.",
    "Removing anything more makes the symptom vanish.",
  ],
  [
    "Find when it first happened, and line that moment up with releases, load, data and expiry dates.",
    "The obvious change may be a coincidence.",
    "You have a last good and a first bad moment.",
  ],
  [
    "Check what you have taken for granted: that the code, settings and data in use are the ones that you are reading.",
    "A stale build or the wrong environment defeats every other check.",
    "A deliberate change shows up in the running system.",
  ],
  all.length > 0 && [
    `If no single suspect explains ${quote(symptom)}, try them in pairs, then look outside the list.`,
    "The checks assume one cause, and that it is listed.",
    "One explanation covers every observation.",
  ],
  [
    "Before you call it fixed, put the cause back and watch the symptom return.",
    "A symptom can go away by chance.",
    "A test fails without the fix and passes with it.",
  ],
  [
    "Search for other places where the same cause could act, and add a check that would have caught it.",
    "A fault seldom has one instance.",
    "The check fires on the original case.",
  ],
];
