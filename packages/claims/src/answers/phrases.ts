import { sentences } from "@x/similarity";

/** The letter of a multiple-choice option, at the start of an answer. */
export const OPTION =
  /^(?:(?:[Oo]ption|[Cc]hoice) \(?([A-Ja-j])\b\)?|\(([A-Ja-j])\)(?=$|[.:,]| (?![-+*/=] ))|([A-Ja-j])(?:$|\))|([A-J])(?=[.:] | [–—(]| - \p{L}{2}| is (?:correct|right)$|, \p{Ll}{2}))/u;

export const YES_OR_NO = /^(yes|no|true|false)(?=$|[,.;:!]| [-–—(])/i;

const REASON =
  /,? \(?(?:because|since(?! \d{4}\b))\b.*|(?:,|(?<=^\W{0,3}[A-J]\W{0,3})) (?:as|given|due to) (?!well).*| \((?![a-z] ?=)[^()=]*=[^()]*\)$/;
/** A verdict, an option, or a number with one word at most. */
const COMPLETE_ANSWER =
  /^\W*(?:[Yy]es|[Nn]o|[Tt]rue|[Ff]alse|[A-J]|(?:\\[a-z]+|[^\p{L}])*\d(?:\\[a-z]+|[^\p{L}])*\p{L}*)\W*$/u;
const ASKS_FOR_A_REASON = /\b(?:why|reasons?|cause[sd]?)\b/i;

/** "42, because 6 × 7 is that" answers 42, whereas in "It is flaky because DNS times out" the reason is the answer. */
export function withoutReason(answer: string, task: string): string {
  const lead = answer.replace(REASON, "");
  return lead.length <= 100 && COMPLETE_ANSWER.test(lead) && !ASKS_FOR_A_REASON.test(task) ? lead : answer;
}

export const SIGN_OFF = /(?:^| )(?:(?:I )?hope (?:it|this|that)|(?:please )?let me know|feel free)/i;

/** "St. Louis" and "A. Lincoln" */
const ENDS_IN_AN_INITIAL = /(?<![\p{L}\d°])(?!No)\p{Lu}\p{Ll}?\.$/u;

/** An answer that is cut short is a wrong one, so a sentence ends only before a capital, and never in an initial. */
export function sentencesOf(line: string): string[] {
  const whole: string[] = [];
  // The underscore keeps an answer such as "42." from passing for the number of a list item.
  for (const sentence of sentences(`_${line}`)) {
    const last = whole.at(-1);
    const goesOn = last && !last.endsWith("。") && (ENDS_IN_AN_INITIAL.test(last) || !/^\p{Lu}/u.test(sentence));
    whole.push(goesOn ? `${whole.pop()} ${sentence}` : sentence);
  }
  return whole.map((sentence, index) => (index === 0 ? sentence.slice(1).trim() : sentence));
}

/** In a sentence, these give a number a sign or a direction. */
export const REVERSAL =
  /\b(?:los[st]\w*|loses?|decreas\w+|declin\w+|reduc\w+|drop\w*|f[ae]ll(?:s|en)?|down|deficit|debt|owe[sd]?)\b/gi;

/** With one of these, a sentence does not simply assert what it holds. */
export const HEDGE =
  /\b(?:not|no|never|cannot|than|least|most|or|nor|but|if|unless|except|negative|minus|plus|half|twice)\b|n['’]t/i;

/** A plural noun says what is counted, and leaves the number as it is. */
export const COUNTED =
  /^(?!.*(?:ss|(?<!mon)ths|thirds|halves|quarters|wards)$)\p{Ll}{2,}s$|^(?:people|children|men|women)$|^(?!.*[十百千万亿萬億半成折])\p{sc=Han}{1,3}$/u;
