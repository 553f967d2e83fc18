import { fold } from "./fold.js";
import type { Language } from "./stemmers.js";
import { isUnspaced, words } from "./tokenize.js";

/** Written without accents. Words that carry meaning in English (os, bin, die, war, sin, car) are left out. */
const STOP_WORDS: Record<Language, string> = {
  en: `a about after again all also am an and any are aren't as at be because been before being both but by can can't
    cannot could couldn't did didn't do does doesn't doing don't each for from had has hasn't have haven't having he her
    here here's him his how i i'd i'll i'm i've if in into is isn't it it's its just let let's may me might must my no
    nor not of on or our shall she should shouldn't so some such than that that's the their them then there there's
    these they they're this those to too us very was wasn't we we'd we'll we're we've were weren't what when where
    whether which while who why will with won't would wouldn't you you'll you're your`,
  es: `a al como con de del el ella en es esa ese eso esta estan este esto fue ha hay la las lo los no para pero por
    porque que se ser si su sus tambien un una unas unos vamos voy y ya yo`,
  pt: `a ao aos as com como da das de do e ela ele em essa esse esta estao este eu foi ha isso isto ja mas na nao nas no
    nos num numa o ou para pela pelo por porque que sao se sem ser seu sua tambem tem um uma vamos vou`,
  fr: `a allons au aussi aux avec c'est ce cela ces cet cette dans de des du elle en est et ete etre il ils j'ai je la le
    les mais n'a n'est ne nous ou pas pour qu'il que qui sa se ses si sont sur un une vais vous`,
  it: `a abbiamo al alla anche che con da dei del della delle di e gli ha ho il in la le lo nel nella questa questo se
    si sono sul sulla un una`,
  de: `aber auch auf aus bei das dass dem den der des dies diese dieser ein eine einem einen einer eines er es fur habe
    haben ich im in ist kein keine mit nicht ob oder sich sie sind und uns vom von werde werden wir wird wurde zu zum zur`,
  nl: `aan als bij dat de deze dit een en er geen heb heeft het ik in is maar moet naar niet ook te uit van voor we werd
    wordt zijn`,
  sv: `ar att av den det detta eller en ett fran for har i inte jag med och pa ska som`,
  no: `av den det dette eller en er et fra for har i ikke jeg med og pa skal som til`,
  ru: `а бы был была были было в во вот все да давай давайте для его ее её если же за и из или их к как ли мы на не нет
    но о об он она они от по при с со так то у уже что чтобы эта эти это этот я`,
  uk: `а або але би був була були було в вже від вона вони він для до з за і із ми на не ні по при та так то у це цей ця
    чи що щоб я як якщо`,
};

const UNSPACED_STOP_WORDS = `我们 这个 那个 一个 一下 是否 可以 因为 所以 但是 然后 如果 让我 已经 我 是 在 和 把 用
  これ それ この その から まで ので です ます まし した して しま する いる いま ある あり てい ない ませ せん しょ ょう こと ため
  은 는 이 가 을 를 에 의 도 로 와 과 그 수 니다 습니 합니 했습 겠습 하겠 입니 한다 했다 있다 에서 으로`;
/** A lone hiragana is a particle, and a pair that holds a Chinese or Japanese particle spans two words. */
const PARTICLE = /^[ぁ-ゖ]$|(?<!目)的|(?<![完终終])了(?!解)|[吗呢吧を]/;

/** Letters that tell a language from its neighbours. */
const OWN_LETTERS: [RegExp, ...Language[]][] = [
  [/ñ|ón$/, "es"],
  [/[ãõ]/, "pt"],
  [/ß|ü/, "de"],
  [/[äö]/, "de", "sv"],
  [/å/, "sv", "no"],
  [/[æø]/, "no"],
  [/[ыэъё]/, "ru"],
  [/[іїєґ]/, "uk"],
];

const NEGATIONS = `cannot neither never no nobody none nor not nothing unable without nada nao nenhum nenhuma nunca sem
  ningun ninguna aucun aucune jamais ne pas rien sans kein keine keinen nicht nichts nie ohne nessun nessuna niente non
  senza geen niet nooit zonder aldrig inte ingen utan aldri ikke uten без не нет ни никогда ні немає ніколи
  değil yok tidak bukan belum không chưa nem nincs ei δεν μην לא אין لا لم لن ليس نیست नहीं`;
/** English builds a negation into the verb, and in unspaced scripts it is part of a pair of characters. */
const NEGATED_FORM =
  /n't$|^(?:ca|did|do|does|is|was|wo)nt$|^[不没沒未无無非]|ない|なか|せん|[않없못]|^아[니닙닌]|^안$|ไม่/;

export const wordList = (list: string): string[] => list.trim().split(/\s+/);

export const LANGUAGES = Object.keys(STOP_WORDS) as Language[];

const speakers = new Map<string, Language[]>(wordList(UNSPACED_STOP_WORDS).map((word) => [word, []]));
for (const language of LANGUAGES) {
  for (const word of wordList(STOP_WORDS[language])) speakers.set(word, [...(speakers.get(word) ?? []), language]);
}
const negations = new Set(wordList(NEGATIONS).map(fold));

/** Whether a word is there for grammar alone. Negations are among these, so look for them first where they matter. */
export function isStopWord(word: string): boolean {
  return speakers.has(fold(word)) || PARTICLE.test(word);
}

/** Whether a word is grammar only in another language written in Latin letters. In English, "DI" or "em" is a subject. */
export const isForeignStopWord = (word: string): boolean =>
  /^[a-z]+$/i.test(word) && speakers.get(word.toLowerCase())?.includes("en") === false;

export function isNegation(word: string): boolean {
  const plain = fold(word);
  return negations.has(plain) || NEGATED_FORM.test(plain);
}

/** The language that most of these words' grammar and letters point to, if any does. English wins a tie. */
export function languageAmong(written: string[]): Language | undefined {
  const votes = new Map<Language, number>();
  const count = (language: Language) => votes.set(language, (votes.get(language) ?? 0) + 1);
  for (const word of written) {
    if (isUnspaced(word)) continue;
    speakers.get(fold(word))?.forEach(count);
    if (!/[^\0-\x7f]/.test(word)) continue;
    for (const [letters, ...languages] of OWN_LETTERS) if (letters.test(word)) languages.forEach(count);
  }
  const most = Math.max(1, ...votes.values());
  return LANGUAGES.find((language) => votes.get(language) === most);
}

/** An English sentence of this many words nearly always has a stop word. */
const WORDS_WITH_GRAMMAR = 6;

/** Whether words that show no other known language are English, and not of a language that has no list here. */
export function looksEnglish(written: string[]): boolean {
  const grammar = written.filter((word) => speakers.get(word.toLowerCase())?.includes("en")).length;
  const foreign = written.filter((word) => /[^\0-\x7f]/.test(word)).length;
  return grammar > foreign || (foreign === 0 && written.length < WORDS_WITH_GRAMMAR);
}

/** The language in which a text's words are stemmed: English, unless the text shows another. */
export const languageOf = (text: string): Language => languageAmong(words(text)) ?? "en";
