/*
 * The closed vocabulary in which agents talk about their own work. A word that is not here is subject matter, so a gap
 * in these lists hides a loop rather than raising a false alarm.
 * Acts and filler verbs also match by stem. The rest match only whole, or "important" would take "imports" with it.
 */

export const wordList = (words: string): string[] => words.trim().split(/\s+/);
const wordSet = (words: string): Set<string> => new Set(wordList(words));

/** Connectives, hedges and intentions, which a thought can gain or lose and still say the same. */
export const FILLER = `
  absolutely according actually additionally admittedly ah ahead almost already alright although anyhow anymore
  anything anyway apologize apparently appropriate arguably around based basically beneficial best bit briefly
  carefully certainly clearly closely closer completely comprehensively consequently correctly currently deeply
  definitely directly effectively else entirely essentially even evidently exactly fact fairly finally frankly fully
  further furthermore given going gonna got great hence hm hmm hmmm honestly however immediately important indeed
  indicate indicating instead interesting itself least likely literally made maybe meanwhile merely moment moreover
  most naturally necessary nevertheless now obvious obviously oh ok okay once ought overall perfect perhaps please
  possible possibly potential potentially presumably pretty probably properly quick quickly quite rather really
  regarding related said seriously simply somehow something somewhat somewhere sorry specific specifically still
  sure surely therefore thing thoroughly though thought through thus time totally truly uh um upon via way well
  within worth yeah yes yet
  acho agora ainda bem deixa deve devo entao estar mais novamente novo parece precisamos preciso realmente talvez
  ter vez
  ahora aun creo debo entonces necesito nuevamente nuevo otra quizas todavia
  alors bon crois dois donc encore faut fois maintenant nouveau pense peut semble toujours vraiment
  also doch eigentlich einmal erneut glaube jetzt mal muss noch nochmal nochmals nun sollte vielleicht wieder wohl
  zuerst
  возможно думаю ещё надо нужно опять раз сначала снова теперь
  一次 一遍 啊 呀 觉得 下 也 也许 仍然 会 先 再 再次 去 又 可能 否 嗯 好 就 已 应该 得 有 来
  现在 要 让 还 还是 遍 都 重新 需要 首先
  ましょう しょう やはり まず もう一度 一度 今 再度 必要 改めて
  다시 먼저 번 아직 이제 한 한다 한번 합니다
  ก่อน ครั้ง ครับ ค่ะ จะ ต้อง ที ลอง นะ ยัง ว่า อีก อีกครั้ง แล้ว`;

export const FILLER_VERBS = `
  appear attempt believe ensure feel focus get give go guess include keep make mean need proceed reckon remain say
  see seem suppose suspect take think try use want wonder`;

/** Taken out before a text is cut into words. */
export const FILLER_PHRASES = `
  after all | as before | as i said before | as mentioned | as noted | at this point | back to | begin by |
  by the way | first of all | for now | for the confusion | hang on | hold on | in any case | in other words | in short | in summary |
  it is clear | kind of | like i said | look like | looks like | no doubt | note that | of course |
  on second thought | once more | one final | one last | one more | or not | right now | sort of | start by |
  step back | to be honest | to reiterate | to repeat | to sum up | wait, | you know`;

/** Words that mean something elsewhere, and nothing as the opening of a sentence that goes on. */
export const INTERJECTION = /(?<=^|[.!?] )(?:no,? wait|no|good|right|wait)[,!](?= )/gi;

/** Phrases whose words would mislead one by one, and what each stands for. */
export const IDIOMS: Record<string, string> = {
  "see if": "check if",
  "see whether": "check whether",
  "sanity check": "check",
  "another look": "look",
  "make sure": "check",
  "making sure": "check",
  "has to": "must",
  "have to": "must",
  "go over": "review",
  "go through": "review",
  第一: "第1",
};

/** What a thought sets out to do, or reports. Each group counts as one word, and a new one is a new step. */
export const ACTS = {
  inspect: `
    analyse analysis analyze assess check collect confirm consider delve determine dig double evaluate examine
    explore extract figure find gather identify insight inspect investigate locate look pinpoint ponder read
    reanalyze reassess recalculate recheck recompute recount reconfirm reconsider reevaluate reexamine reflect
    reread rethink retrieve reverify review revisit search study triple understand validate verify view
    analisar checar comprobemos comprobar compruebo conferir confirmar revisar verificar verifique
    examiner revérifier vérifier vérifions kontrollieren prüfe prüfen überprüfe überprüfen
    перепроверить посмотреть проверить проверю убедиться
    想想 查看 核对 检查 看 看看 确保 确认 验证 チェック 確認 見直す 검토 점검 확인 ตรวจ ตรวจสอบ สอบ`,
  change: `address adjust change edit fix modification modify patch refine repair resolve revise solve tweak update
    arreglar corregir corrigir corriger beheben исправить 修复 修改 修正 수정`,
  run: "execute rerun run",
  propose: "propose recommend suggest",
  right: "accurate correct fine good right certo correto correcto richtig 正确",
  pass: "pass succeed success successful",
  fail: "break fail failure unsuccessful",
  done: "complete done finish",
};

/** With the `change` act, what makes a test worth running again. Matched by stem. */
export const EDITS = `
  add apply bump create decrease delete disable enable implement increase insert install migrate move refactor
  remove rename replace revert rewrite set switch upgrade write`;

/** Words for any task at all. Each group counts as one word, and a long thought can gain one and add nothing. */
export const GENERALITIES = {
  problem: `bug buggy defect discrepancy error fault flaw issue miss missed mistake overlooked problem problematic wrong
    problème fehler 问题 問題`,
  cause: "blame cause caused causing culprit due reason responsible root",
  code: "area class code codebase file function implementation logic method part section snippet",
  approach: "alternative angle another approach assumption different hypothesis idea other plan strategy",
  answer: `answer arithmetic calculation computation conclusion math number outcome reasoning result solution step work
    cálculo resposta respuesta resultado calcul réponse résultat antwort ergebnis ответ результат 答案 结果 结论 计算 結果 計算`,
  sure: "certain confident safe certeza seguro sûr sicher",
  detail: `additional better comprehensive crucial detail detailed effective everything gain information more
    particular provide provided relevant whole`,
  earlier: "current earlier far latest previous previously prior recent",
  order: "continue continuing first next",
  occur: "encounter encountered happen happened happening involve involved occur occurred",
};

export const NEGATIONS = `cannot neither never no nobody none nor not nothing unable without
  nada não nenhum nenhuma nunca sem ningún ninguna aucun aucune jamais pas rien sans kein keine keinen nicht nichts nie
  ohne
  mai nessun nessuna niente non senza geen niet nooit zonder без не нет ни никогда 不 不会 不是 不能 不要 无 无法 未 没 没有 非 ず せん ない なかっ なく ません 못 안 ไม่ ไม่ใช่ ไม่ได้`;

/** Words that end a clause. What stands on either side of one can change places and mean the same. */
export const CONJUNCTIONS =
  "and but or so whereas while mas ou pero et mais aber oder und и или но 与 但 但是 和 或 所以 และ";

/** Words that give a direction. What stands on either side of one cannot change places. */
export const DIRECTIONS = `after as because before for from if in into on onto over since than then to under with
  para por à après avant dans vers als nach vor zu в из к на 从 到 比 から が を`;

/** Words that leave a statement open, for a later thought to settle. */
export const QUESTIONS = wordSet("? whether ob ли 是否 吗");

/** Words that make a statement a guess. */
export const HEDGES = wordSet(`could guess likely may maybe might perhaps possibly probably seem seems suspect
  quizá quizás talvez peut vielleicht возможно 也许 可能`);

/** Words that announce a step instead of stating a fact. */
export const INTENTIONS = wordSet(`going i'll let let's must need needs should we'll will
  vamos vou voy allons vais muss werde надо нужно 要 需要`);

/** A verb that tells of something done: in English, Spanish, French, Portuguese or Russian. */
export const PAST_FORM =
  /[^e]ed$|^(?:re)?(?:built|ran|wrote|written)$|^(?:chose|found|gave|kept|made|sent|took)$|[éó]$|..(?:ei|ou)$|[аеия]л[аи]?$/;

/** The same for the word that ends a Japanese or Korean sentence. */
export const PAST_ENDING = /た$|[았었했]/;

/** Words that say the same of the verb after them. */
export const DONE_MARKS = wordSet("after already been has have having i i've was we've were já ya уже 已 已经");

export const UNDER_WAY = /^(?:am|are|is) .+ing$/;

/** Two kinds of the `inspect` act, of which the second follows from the first. */
export const SEARCHES = wordSet("find finding locate locating search searching");
export const VIEWS = wordSet("examine examining inspect inspecting look looking read reading review view viewing");

/** Saying outright that something has been looked at before. */
export const AGAIN =
  /\b(?:again|once more|one (?:more|last|final)|double|triple|still|sure|re-?(?:check|con|examin|read|verif|visit))/i;

/** Words for whatever was last worked on. */
export const POINTS_BACK = /\b(?:it|them|(?:this|that) one|the (?:changes?|file|result))\b/i;

/** Opposites that the lists above, or the stop words, would pass over. */
export const OPPOSITES = `
  on/off in/out to/from before/after all/some all/any and/or if/unless more/less more/fewer most/least best/worst
  right/wrong correct/wrong better/worse can/must may/must he/she his/her yes/no same/different same/another
  previous/next first/next next/last first/second first/last earlier/later give/take class/method class/function class/file function/file
  method/file`;
