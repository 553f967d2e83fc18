import { fold } from "./stem.js";

/** Written without accents. Words that carry meaning in English (os, bin, die, war, sin, car) are left out. */
const BY_LANGUAGE = {
  english: `a about after again all also am an and any are aren't as at be because been before being both but by can
    can't cannot could couldn't did didn't do does doesn't doing don't each for from had has hasn't have haven't having
    he her here here's him his how i i'd i'll i'm i've if in into is isn't it it's its just let let's may me might must
    my no nor not of on or our shall she should shouldn't so some such than that that's the their them then there
    there's these they they're this those to too us very was wasn't we we'd we'll we're we've were weren't what when
    where whether which while who why will with won't would wouldn't you you'll you're your`,
  portuguese: `ao aos com como da das de e ela ele em essa esse esta estao este eu foi ha isso isto ja mas na nao nas nos
    num numa o ou para pela pelo por porque que sao se sem ser seu sua tambem tem um uma vamos vou`,
  spanish: `al con del el ella en es esa ese eso estan esto fue hay la las lo los pero si su sus tambien un una unas unos
    voy y ya yo`,
  french: `allons au aussi aux avec c'est ce cela ces cet cette dans des du elle est et ete etre il ils j'ai je le les
    mais n'a n'est ne nous pas pour qu'il qui sa ses sont sur une vais vous`,
  german: `aber auch auf aus bei dass dem den der dies diese dieser ein eine einem einen einer eines er fur habe haben
    ich im ist kein keine mit nicht ob oder sich sie sind und uns vom von werde werden wir wird wurde zu zum zur`,
  russian: `а бы был была были было в во вот все да давай давайте для его ее её если же за и из или их к как ли мы на не
    нет но о об он она они от по при с со так то у уже что чтобы эта эти это этот я`,
  chinese: "我们 这个 那个 一个 一下 是否 可以 因为 所以 但是 然后 如果 让我 已经 我 是 在 和 把 用",
  japanese:
    "これ それ この その から まで ので です ます まし した して しま する いる いま ある あり てい ない ませ せん しょ ょう こと ため",
  korean: "은 는 이 가 을 를 에 의 도 로 와 과 그 수 니다 습니 합니 했습 겠습 하겠 입니 한다 했다 있다 에서 으로",
};

const STOP_WORDS = new Set(Object.values(BY_LANGUAGE).join(" ").split(/\s+/));
/** A lone hiragana is a particle, and a pair that holds a Chinese or Japanese particle spans two words. */
const PARTICLE = /^[ぁ-ゖ]$|(?<!目)的|(?<![完终終])了(?!解)|[吗呢吧を]/;

/** Whether a word is there for grammar alone. Negations are among these, so look for them first where they matter. */
export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(fold(word)) || PARTICLE.test(word);
}
