import { evaluate, falseClaims } from "@x/claims";
import { proseOf } from "../text.js";

/** More would fill a default run of 8 steps. */
const MOST = 4;
/** An expression and its value share one step. */
const LONGEST_EXPRESSION = 95;

/** The words and marks with which a bare calculation is asked for, before it or after. */
const ASKING = String.raw`(?:(?:what(?:['’]s)?|how much|is|does|equals?|please|calculate|compute|evaluate|simplify|solve|find|work out|exactly|(?:the )?(?:exact )?(?:value|result) of)\b|[\s?:=,\`]|\.(?!\d))*`;
const BARE_SUM = new RegExp(`^${ASKING}(.*?)${ASKING}$`, "i");
/** A lone number or a date, and what has two readings: 80 + 10%, an angle, a logarithm. */
const NO_SUM = /^(?:[-$]?[\d.,]+%?|\d+([-/])\d+\1\d+|\d+\/\d+|\D+)$|[-+−] ?[\d.]+ ?%(?! of )|sin|cos|tan|log/;
/** A run of figures and operators. It is matched once and then judged, which keeps the search linear. */
const FIGURES = /(?<![\w.,(]|[*×÷^+/−–-] ?)[(\d][\d.,()!*×÷^+/ −–-]*[\w%=]?/g;
/** Within prose, dashes and slashes alone make ranges, dates and scores more often than sums. */
const OPERATOR = /[*×÷^+−]/;
/** Only where the clause ends, since "5% of 2 million" goes on. */
const SHARE = /(?<![\w.,-])\d{1,9}(?:\.\d{1,9})?% of \d[\d,.]{0,20}(?<=\d)(?=[,.;?](?!\d)|$)/gm;

/** What can be worked out exactly from a task's own text. */
export function readFacts(task: string) {
  const bare = task.length < 2 * LONGEST_EXPRESSION ? BARE_SUM.exec(task)?.[1] : undefined;
  const [whole] = bare && bare.length <= LONGEST_EXPRESSION && !NO_SUM.test(bare) ? calculation(bare) : [];
  return {
    /** The value of its one calculation, where it asks for nothing else. */
    answer: whole?.value,
    calculations: whole ? [whole] : expressionsIn(proseOf(task).join("\n")).flatMap(calculation),
    falseClaims: falseClaims(task).slice(0, MOST),
  };
}

/** Whole constant expressions: not one that runs into a word, as in "2 + 3 times x", or that already has its result. */
function expressionsIn(prose: string): string[] {
  const expressions = (prose.match(FIGURES) ?? [])
    .filter((run) => run.length <= LONGEST_EXPRESSION && !/[a-z_%=]$/i.test(run))
    .map((run) => run.replace(/[., ]+$/, ""))
    .filter((run) => OPERATOR.test(run));
  return [...new Set([...expressions, ...(prose.match(SHARE) ?? [])])].slice(0, MOST);
}

function calculation(expression: string) {
  const value = evaluate(expression.replaceAll("% of ", "% * "));
  return value && value.length <= LONGEST_EXPRESSION ? [{ expression, value }] : [];
}
