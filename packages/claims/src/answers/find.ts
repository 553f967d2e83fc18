import { type Answer, type Found, LONGEST_ANSWER, readAnswer } from "./answer.js";
import { closingAnswer, labelAt } from "./closing.js";
import { type Marker, markersIn, withoutFollowUp } from "./markers.js";
import { braced, statements, withoutMarkup } from "./markup.js";
import { areParallel, OPTION, SIGN_OFF, sentencesOf, withoutReason, YES_OR_NO } from "./words.js";

/** How far past its marker an answer is read, which keeps the work on one reply linear. */
const REACH = 4_000;
/** Boxes further apart than this hold two results, not two parts of one. */
const WIDEST_GAP = 60;
const MOST_BOXES = 20;
/** After an answer, a sentence of up to this many words may be more of it. A longer one explains. */
const LONGEST_ADDITION = 8;

const PLACEHOLDER = /^(?:[[<]?(?:your |the |final )*answer(?: here)?[\]>]?|[^\p{L}\p{N}\p{S}]*)$/iu;
/** The end of a JSON string or of an `<answer>` element. */
const FIELD_END = /"\s?(?:\}|,\s?(?:"\w+":|$))|<\/answer>/;
const ITEM = /^(?:[-*•] |\d\d?[.)] |(?=\$?[a-z]\w? ?=))/i;
const GOES_ON =
  /\b(?:wait|actually|no|not|so|thus|hence|therefore|then|final|answer|total|which|gives|i\.e)\b|[=≈].*[=≈]/is;
const FACTOR = /^ ?(?:\\pi\b|\\sqrt ?\{[^{}]*\}|\\times ?10\^\{?-?\d+\}?)/;
const NAME_BEFORE = /(?<![\w\\])[a-z](?:_\{?\w\}?)? ?= ?$/i;
const SIGN_BEFORE = /(?:\b[a-z] ?(?:[<>≤≥]|\\[gl]eq?) ?|(?<![\w)}] ?|^|\n)-|\\\$|[€£])$/;

/**
 * The words of a reply that give its answer: what it marks with "Final answer:", `\boxed{}`, "Answer:" or "the answer
 * is", or else, unless `markedOnly` is set, the value that it closes with.
 */
export function findAnswer(reply: string, { markedOnly = false } = {}): string | undefined {
  const found = locate(reply, markedOnly);
  return found && withoutReason(found.text, "");
}

/** A reply's answer, read with the words around it, which can keep it apart from another of the same value. */
export function readReply(reply: string, options: { markedOnly?: boolean; task?: string } = {}): Answer | undefined {
  const found = locate(reply, options.markedOnly);
  return found && readAnswer(found.text, { task: options.task, context: found.context });
}

function locate(reply: string, markedOnly = false): Found | undefined {
  const text = withoutFollowUp(reply);
  const found = markedAnswer(text) ?? (markedOnly ? undefined : closingAnswer(text));
  return found && saysSomething(found.text) ? { ...found, text: found.text.trim() } : undefined;
}

const saysSomething = (text: string): boolean => text.length > LONGEST_ANSWER || !PLACEHOLDER.test(withoutMarkup(text));

function markedAnswer(text: string): Found | undefined {
  const markers = markersIn(text);
  function lastOf(...kinds: Marker["kind"][]) {
    // Two, because the last may say nothing or echo the prompt's template.
    const lastTwo = markers.filter(({ kind }) => kinds.includes(kind)).slice(-2);
    for (const marker of lastTwo.reverse()) {
      const answer = marker.kind === "box" ? boxAt(marker, markers, text) : statementAt(text, marker.end);
      if (saysSomething(answer.text)) return { ...marker, answer };
    }
    return undefined;
  }

  // A closing remark that says "the answer is" does not outrank the line that the prompt asked for.
  const [strong, weak] = [lastOf("final", "box"), lastOf("label", "remark")];
  if (strong?.kind !== "box") return (strong ?? weak)?.answer;
  // A box may hold only the value of the option that is the answer.
  const worded = lastOf("final", "label", "remark");
  if (!worded) return strong.answer;
  const isAfterBox = worded.start > strong.start;
  const isOption = OPTION.test(withoutMarkup(worded.answer.text.slice(0, LONGEST_ANSWER)));
  const holdsBox = !isAfterBox && !text.slice(worded.end, strong.start).includes("\n");
  const corrects = isAfterBox && worded.kind === "label" && /\d|^\S+$/.test(worded.answer.text);
  return corrects || (isOption && (isAfterBox || holdsBox)) ? worded.answer : strong.answer;
}

/** A margin or a change means nothing without its sentence: "Ann wins by \boxed{5}". */
function boxAt(box: Marker, markers: Marker[], text: string): Found {
  const answer = boxesUpTo(box, markers, text);
  const [, lead] =
    /([^\n.]* by) (?:\$|\\\()? ?$/.exec(text.slice(Math.max(0, box.start - WIDEST_GAP), box.start)) ?? [];
  return { text: answer, ...(lead && { context: withoutMarkup(`${lead} ${answer.slice(0, LONGEST_ANSWER)}`) }) };
}

/** The last box, with those just before it that hold other parts of the same answer. */
function boxesUpTo(last: Marker, markers: Marker[], text: string): string {
  const boxes = markers
    .filter(({ kind, start }) => kind === "box" && start <= last.start)
    .slice(-MOST_BOXES)
    .map(({ start, end }) => {
      const { inside, end: length } = braced(text.slice(end, end + REACH), 0);
      return { start, end: end + length, inside, before: text.slice(Math.max(0, start - 20), start) };
    });
  const parts = boxes.splice(-1);
  let joiner = ", ";
  for (const box of boxes.reverse()) {
    const gap = text.slice(box.end, parts[0]?.start);
    // With a number between them, the first box is a step on the way to the second.
    const isJoined = !/(?<![_{(]|^ *)\d/m.test(gap) || /\b(?:and|or)\b/.test(gap);
    const isRepeat = parts.some(({ inside }) => inside === box.inside) && !NAME_BEFORE.test(box.before);
    if (!gap || gap.length > WIDEST_GAP || !isJoined || isRepeat || GOES_ON.test(gap)) break;
    if (parts.length === 1) joiner = ` ${/\b(?:and|or)\b/.exec(gap)?.[0] ?? ","} `.replace(" ,", ",");
    parts.unshift(box);
  }
  const texts = parts.map(({ inside, before, end }) => {
    const lead = SIGN_BEFORE.exec(before) ?? (parts.length > 1 ? NAME_BEFORE.exec(before) : undefined);
    const after = text.slice(end, end + WIDEST_GAP).replace(/^ ?(?:\$|\\\))/, "");
    const factor = FACTOR.exec(text.slice(end, end + WIDEST_GAP))?.[0];
    const label = factor ?? (/\d$/.test(inside) ? labelAt(` ${withoutMarkup(after.split("\n")[0] ?? "")}`) : "");
    return `${lead?.[0] ?? ""}${inside}${label}`;
  });
  const joined = [texts.slice(0, -1).join(", "), texts.at(-1)].filter(Boolean).join(joiner);
  const opening = /(?<!\\)[([](?= ?$)/.exec(parts[0]?.before ?? "");
  const closing = /^ ?(?:\\right)?([)\]])/.exec(text.slice(parts.at(-1)?.end));
  return parts.length > 1 && opening && closing ? `${opening[0]}${joined}${closing[1]}` : joined;
}

/** The first sentence from here with those built like it, or all the lines of a list or a matrix. */
function statementAt(text: string, from: number): Found {
  const ahead = text.slice(from, from + REACH).replace("<answer>", "");
  const [field = "", rest] = ahead.split(FIELD_END);
  const lines = statements(rest === undefined ? field : field.replace(/^\s*"/, ""));
  if (lines[0]?.endsWith(":")) lines.shift();
  let statement = lines.shift() ?? "";
  const isList = ITEM.test(statement) && ITEM.test(lines[0] ?? "");
  if (isList) statement = statement.replace(ITEM, "");
  let previous = statement;
  let nextLine: string | undefined;
  for (const line of lines) {
    const isOpen =
      /(?:,|\band|\bor)$/.test(statement) || statement.lastIndexOf("\\begin") > statement.lastIndexOf("\\end");
    if (!isOpen && !(isList ? ITEM.test(line) : areParallel(previous, line))) {
      nextLine = line.split(SIGN_OFF)[0];
      break;
    }
    statement = `${statement.replace(/\.$/, "")}${isOpen ? "" : ","} ${isList ? line.replace(ITEM, "") : line}`;
    previous = line;
  }
  const [first = "", ...others] = sentencesOf(statement.split(SIGN_OFF)[0] ?? "");
  const [second = ""] = others;
  const unlike = others.findIndex((other) => !areParallel(first, other));
  const parts = unlike < 0 ? others : others.slice(0, unlike);
  const joined = [first, ...parts].reduce((list, part) => `${list.replace(/[.!]$/, "")}, ${part}`);
  // "No. It is Alice" is a correction, whereas a longer second sentence explains.
  const sentence = YES_OR_NO.test(first) && second.split(" ").length <= 4 ? `${first} ${second}` : joined;
  const answer = sentence.includes("{") ? sentence : sentence.replace(/\}$/, "");
  const additions = [...others.slice(parts.length), nextLine ?? ""].filter(
    (more) => /\p{L}/u.test(more) && more.split(" ").length <= LONGEST_ADDITION,
  );
  const context = [answer, ...additions].map((part) => withoutMarkup(part.slice(0, LONGEST_ANSWER))).join(". ");
  return { text: answer, ...(additions.length > 0 && { context }) };
}
