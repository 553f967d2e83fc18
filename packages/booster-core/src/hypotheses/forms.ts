// A clause is understood only when the whole of it fits one of these forms, in which @ is a list of hypotheses.
// Spotting keywords instead would read "could not rule out the cache" as its opposite.

export interface Forms {
  /** The answer is not in the list. */
  out: RegExp;
  /** The answer is in the list. */
  in: RegExp;
}

const CAUSE = "(?:(?:root|real|actual) )?(?:cause|culprit|problem|issue|bug|fault|failure|reason)";
const IS = "(?:is|are|was|were|has been|have been|must be|can be)";
const SUBJECT = `(?:it|${CAUSE})`;
const PLACE = "(?:among|in|within|one of|either|caused by|due to)";
const DROPPED = "(?:ruled out|eliminated|excluded|rejected)";
const HARMLESS = "(?:exonerated|innocent|fine|ok|okay|healthy|unrelated)";
const BLAMED = `(?:${CAUSE}|guilty|responsible|at fault|to blame|it)`;
const UNDID =
  "(?:after |with )?(?:disabl|revert|remov|bypass|roll|turn|switch)(?:ed|ing)(?: back| off)? @(?: back| off)?" +
  `(?: and| but)?(?: (?:${SUBJECT}|that|this|symptom|latency|errors?|crash|test))?`;
const UNCHANGED =
  "(?:did not (?:help|fix it)|made no difference|changed nothing|no (?:change|effect|difference)|persist\\w*|remains|" +
  "(?:is )?(?:unchanged|still (?:slow|high|there|present|broken|fail\\w*|happen\\w*|occur\\w*|crash\\w*)))";
const PREAMBLE =
  "(?:(?:so|and|but|then|i|we|have|that|result|outcome|observation|confirmed|verified|found|" +
  "(?:tests?|check|logs?) show(?:s|ed)?) )*";

const anyOf = (...forms: string[]) => new RegExp(`^${PREAMBLE}(?:${forms.join("|")})$`);

const RULED_OUT = [`(?:(?:can )?rule[ds]? ?out|${DROPPED}) @`, `@ (?:${IS} )?(?:all |both )?${DROPPED}`, "ruled @ out"];
const CONFIRMED = "(?:confirmed|among|narrowed (?:it )?(?:down )?to) @";

/** Of an option, "fine" is praise and "the problem" is blame, so only the explicit forms count. */
export const OPTION_FORMS: Forms = { out: anyOf(...RULED_OUT), in: anyOf(CONFIRMED) };

export const SUSPECT_FORMS: Forms = {
  out: anyOf(
    ...RULED_OUT,
    `(?:checked |tested )?@ (?:${IS} |looks? )?(?:all |both )?${HARMLESS}`,
    `@ (?:no|(?:${IS} )?not (?:${BLAMED}|involved))`,
    `(?:neither|none of) @ ${IS} ${BLAMED}`,
    `(?:${SUBJECT} ${IS} )?(?:not|neither|none of) (?:${PLACE} )?@`,
    `${UNDID} ${UNCHANGED}`,
  ),
  in: anyOf(
    CONFIRMED,
    `(?:${PLACE}|${SUBJECT}(?: ${IS}| lies)?(?: ${PLACE})?) @`,
    `(?:one of |either )?@ (?:${IS} )?(?:${BLAMED}|faulty|broken|confirmed(?: as ${CAUSE})?)`,
    `@ (?:yes|cause[ds] ${SUBJECT})`,
    `${UNDID} (?:(?:fixe[ds]|resolve[ds]) ${SUBJECT}|went away|is gone|disappeared)`,
  ),
};

/** A hedge anywhere makes the whole observation unsafe to act on. */
export const DOUBT =
  /\?|\b(?:maybe|perhaps|probably|possibly|(?:un)?likely|might|(?:un)?sure|unclear|inconclusive|guess|think|if|unless|except|mistaken?|actually|yet|untested|partly|partially)\b/;

/** Words in a side remark that speak against blaming, and against clearing. */
export const CLEARS = new RegExp(`\\b(?:not|no|never|false|wrong|works?|working|still|${DROPPED}|${HARMLESS})\\b`);
export const BLAMES =
  /\b(?:cause[ds]?|culprit|guilty|responsible|confirmed|wrong|fixe[ds]|resolved|away|gone|disappeared)\b/;
