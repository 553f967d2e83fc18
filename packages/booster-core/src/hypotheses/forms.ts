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
const PLACE = "(?:among|(?:in )?one of|(?:present |found )?in|within|either|caused by|due to)";
const DROPPED = "(?:ruled out|eliminated|excluded|rejected)";
const HARMLESS = "(?:exonerated|innocent|fine|ok|okay|clean|healthy|unrelated)";
const BLAMED = `(?:${CAUSE}|guilty|responsible|at fault|to blame|it)`;
const UNDO = "(?:disabl|revert|remov|bypass|roll|turn|switch)(?:ed|ing)(?: back| off)?";
const UNDONE = `(?:(?:after |with )?${UNDO} @(?: back| off)?|with @ (?:${UNDO}|off))`;
const SYMPTOM = `(?:${SUBJECT}|that|this|symptom|latency|errors?|crash|test)`;
const GONE = `(?:(?:fixe[ds]|resolve[ds]) ${SUBJECT}|(?:went|goes) away|is gone|disappear(?:s|ed))`;
const UNCHANGED =
  "(?:did not (?:help|fix it)|made no difference|changed nothing|no (?:change|effect|difference)|persist\\w*|remains|" +
  "(?:is )?(?:unchanged|still (?:slow|high|there|present|broken|fail\\w*|happen\\w*|occur\\w*|crash\\w*)))";
const PREAMBLE =
  "(?:(?:so|and|but|then|i|we|have|that|result|outcome|label|answer|observation|confirmed|verified|found|" +
  "(?:tests?|check|logs?) show(?:s|ed)?) )*";

/** What the symptom did once the list was undone, told in either order. */
const whenUndone = (effect: string) =>
  `${UNDONE}(?: and| but)?(?: ${SYMPTOM})? ${effect}|(?:${SYMPTOM} )?${effect} ${UNDONE}`;

const anyOf = (...forms: string[]) => new RegExp(`^${PREAMBLE}(?:${forms.join("|")})$`);

const RULED_OUT = [
  `(?:(?:can )?(?:rule[ds]? ?out|exclude)|${DROPPED}) @`,
  `@ (?:${IS} )?(?:all |both )?${DROPPED}`,
  "ruled @ out",
];
const CONFIRMED = "(?:confirmed|among|narrowed (?:it )?(?:down )?to) @";

/** Of an option, "fine" is praise and "the problem" is blame, so only the explicit forms count. */
export const OPTION_FORMS: Forms = { out: anyOf(...RULED_OUT), in: anyOf(CONFIRMED) };

export const SUSPECT_FORMS: Forms = {
  out: anyOf(
    ...RULED_OUT,
    `(?:checked |tested )?@ (?:${IS} |looks? |check(?:s|ed)? out )?(?:all |both )?${HARMLESS}`,
    `@ (?:no|(?:${IS} )?not (?:${BLAMED}|involved))`,
    `(?:neither|none of) @ ${IS} ${BLAMED}`,
    `(?:${SUBJECT} ${IS} )?(?:not|neither|none of) (?:${PLACE} )?@`,
    whenUndone(UNCHANGED),
  ),
  in: anyOf(
    CONFIRMED,
    `(?:${PLACE}|${SUBJECT}(?: ${IS}| lies)?(?: ${PLACE})?) @`,
    `(?:one of |either )?@ (?:${IS} )?(?:${BLAMED}|faulty|broken|confirmed(?: as ${CAUSE})?)`,
    `@ (?:yes|cause[ds] ${SUBJECT})`,
    whenUndone(GONE),
  ),
};

/** A whole clause that answers a question. Its first group is a yes. */
export const ANSWER =
  /^(?:(y|yes|yep|true|positive|s[íi]|sim|oui|ja|да|是|是的|はい)|n|no|nope|false|negative|neither|none|não|non|nein|нет|否|不是|いいえ)$/;

/** A hedge anywhere makes the whole observation unsafe to act on, and so does a list that was cut short. */
export const DOUBT =
  /\?|\.\.\.\W*$|\b(?:maybe|perhaps|probably|possibly|(?:un)?likely|might|(?:un)?sure|unclear|inconclusive|guess|think|if|unless|except|mistaken?|actually|yet|untested|partly|partially)\b/;

/** Words in a side remark that speak against blaming, as a negation does, and against clearing. */
export const CLEARS = new RegExp(`\\b(?:false|wrong|works?|working|still|${DROPPED}|${HARMLESS})\\b`);
export const BLAMES =
  /\b(?:cause[ds]?|culprit|guilty|responsible|confirmed|wrong|fixe[ds]|resolved|away|gone|disappeared)\b/;
