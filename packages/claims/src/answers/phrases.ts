/** The letter of a multiple-choice option, at the start of an answer. */
export const OPTION =
  /^(?:(?:[Oo]ption|[Cc]hoice) \(?([A-Ja-j])\b\)?|\(([A-Ja-j])\)(?=$|[.:,]| (?![-+*/=] ))|([A-Ja-j])(?:$|\))|([A-J])(?=[.:] | [–—(]| - \p{L}{2}| is (?:correct|right)$|, \p{Ll}{2}))/u;

export const YES_OR_NO = /^(yes|no|true|false)(?=$|[,.;:!]| [-–—(])/i;

/** What follows is a reason for the answer, not a part of it. */
export const REASON =
  /,? \(?(?:because|since(?! \d{4}\b))\b.*|(?:,|(?<=^\W{0,3}[A-J]\W{0,3})) (?:as|given|due to) (?!well).*| \((?![a-z] ?=)[^()=]*=[^()]*\)$/;

export const SIGN_OFF = /(?:^| )(?:(?:I )?hope (?:it|this|that)|(?:please )?let me know|feel free)/i;

export const SENTENCE_END = /(?<=(?:[\p{Ll})*$]{2}|[\d}\]%$)]|\bNo)[.!])(?<!\b(?:Mrs|vs)\.)\s+(?=\p{Lu})|。/u;

/** In a sentence, these give a number a sign or a direction. */
export const REVERSAL =
  /\b(?:los[st]\w*|loses?|decreas\w+|declin\w+|reduc\w+|drop\w*|f[ae]ll(?:s|en)?|down|deficit|debt|owe[sd]?)\b/gi;

/** With one of these, a sentence does not simply assert what it holds. */
export const HEDGE =
  /\b(?:not|no|never|cannot|than|least|most|or|nor|but|if|unless|except|negative|minus|plus|half|twice)\b|n['’]t/i;

/** A plural noun says what is counted, and leaves the number as it is. */
export const COUNTED =
  /^(?!.*(?:ss|(?<!mon)ths|thirds|halves|quarters|wards)$)\p{Ll}{2,}s$|^(?:people|children|men|women)$|^(?!.*[十百千万亿萬億半成折])\p{sc=Han}{1,3}$/u;
