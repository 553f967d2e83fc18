import type { Form, Span } from "../claim.js";
import { closesAClause, isWhole, isWholeDate, opensAClause } from "./edges.js";
import {
  comparesAmounts,
  hasOneAmount,
  isBeingExpanded,
  isBeingSolved,
  isCalledAnIdentity,
  isOrdinaryArithmetic,
  usesCommonCalendar,
  usesRealUnits,
} from "./setting.js";
import { isDisowned } from "./stance.js";
import { type Surroundings, surroundingsOf } from "./surroundings.js";
import { setsOwnArithmetic } from "./task.js";

type Condition = (around: Surroundings) => boolean;

const EQUATION: Condition[] = [isWhole, isOrdinaryArithmetic];
const SENTENCE: Condition[] = [...EQUATION, opensAClause, closesAClause];
const CONVERSION: Condition[] = [...EQUATION, closesAClause, usesRealUnits];
const REWRITE: Condition[] = [...EQUATION, (around) => !isBeingSolved(around)];

/** What the surrounding text must show before a claim of each form may be called false. */
const CONDITIONS: Record<Form, Condition[]> = {
  equation: EQUATION,
  operation: [...EQUATION, closesAClause],
  sentence: SENTENCE,
  comparison: [...SENTENCE, comparesAmounts],
  conversion: CONVERSION,
  gloss: [...CONVERSION, hasOneAmount],
  date: [isWholeDate, usesCommonCalendar],
  time: [isWholeDate],
  rewrite: REWRITE,
  expansion: [...EQUATION, closesAClause, isBeingExpanded],
  identity: [...REWRITE, isCalledAnIdentity],
};

/**
 * Makes the test of whether a text puts a span forward as a fact, whole and in the usual sense of its symbols.
 * Both checks and repair ask it before they call anything wrong.
 */
export function assertedIn(text: string, task: string): (span: Span, form: Form) => boolean {
  let hasOwnArithmetic: boolean | undefined;
  return (span, form) => {
    hasOwnArithmetic ??= setsOwnArithmetic(task);
    if (hasOwnArithmetic && CONDITIONS[form].includes(isOrdinaryArithmetic)) return false;
    const around = surroundingsOf(text, span);
    return CONDITIONS[form].every((isMet) => isMet(around)) && !isDisowned(around);
  };
}
