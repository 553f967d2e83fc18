/** A `puzzle` is a search under rules, as a schedule or a packing is. `compute` asks for a figure or a date. */
export type TaskKind = "diagnose" | "puzzle" | "compute" | "open";

/** Whole English words, then fragments in the other languages whose stop words `@x/similarity` knows. */
const cue = (english: string, other: string) =>
  new RegExp(String.raw`\b(?:${english.replace(/\n */g, "")})\b|${other.replace(/\n */g, "")}`, "i");

export const TROUBLE = cue(
  String.raw`bugs?|debug\w*|diagnos\w+|fail\w*|crash\w*|broken?|breaks|regress\w+|flaky|hangs?|freez\w+|leak\w*|corrupt\w*|
  slow(?:er|ed)?|spik\w+|timeouts?|times? out|outage|culprit|root cause|suspects?|troubleshoot\w*|deadlock\w*|wrong|
  stopped \w+ing|not \w+ing|won't|(?:doesn't|does not) (?:work|start|load|build)|intermittent\w*|
  returns? [45]\d\d|\w{0,40}(?:errors?|exception)|
  (?:latency|memory|cpu|traffic|conversions?|usage) (?:\w+ )?(?:rose|gr[oe]ws?|climbs|jumped|doubled|dropped|fell)`,
  String.raw`\b(?:fall[aó]n?\b|falha|erreur|fehler|stürzt|lent[oae]\b|langsam)|échoue|ошибк|падает|медленн|
  错误|报错|故障|崩溃|变慢|失败|エラー|遅く`,
);

export const CHOICE = cue(
  String.raw`should|best|better|choos\w+|decid\w+|pick|prefer\w*|recommend\w*|worth`,
  "mejor|melhor|meilleur|besser|elegir|escolher|choisir|sollte|лучше|выбрать|选|应该|選",
);

const PROOF = cue("prove|disprove|show that", "demuestra|démontre|beweise|докаж|证明|証明");
const PUZZLE = cue(
  String.raw`puzzle|riddle|weighings?|liars?|lying|(?:tells?|telling) the truth|knaves?|sudoku|queens|cryptarithm|knapsack|(?<![\w,] )who (?:is|owns|sits|has|keeps|drinks|lives|came|finished)|exactly once|(?:make|reach|get) \d+(?=[.?]|$)`,
  "acertijo|énigme|rätsel|головоломк|谜题",
);
/** Only with rules or figures to go on: "schedule the launch" is a plan. */
const ARRANGE =
  /\b(?:schedul\w+|timetable|rota|roster|assign|allocate|arrange|seat|pack|fit|colou?r|fewest|(?:maximi|minimi)[sz]\w+|(?:shortest|cheapest) (?:route|tour|way))\b/i;
const SUM = cue(
  String.raw`how (?:many|much|long|far|old|fast|likely)|calculate|compute|evaluate|work out|solve for|count the|probability|odds|chance|expected (?:number|value)|
  (?:what|which) (?:time|day|date|weekday|percent\w*|fraction)|
  what (?:is|was|will be) [^?\n]{0,60}\d\w{0,20}|
  (?:what(?:'s| is| was| will be)|find|determine) (?:\S+ ){1,3}(?:number|total|sum|amount|value|date)`,
  String.raw`\b(?:cu[aá]nt[oa]s?|quant[oa]s?|combien|wie ?viele?)\b|\d ?[a-z]? ?=|^[\d(][\d\s()*+/^.=-]+$|сколько|多少|いくつ|いくら`,
);
const ASKS_VALUE = /[?？]$|\b(?:find|determine|solve|simplify)\b/i;
const ASKS_WHY = /\b(?:why|how (?:do|does|did|can|could|to|would)|explain|compare|describe|way|think)\b/i;
const CODE =
  /\b(?:write|implement|code|create)\b[^.\n]{0,40}\b(?:function|algorithm|parser|class|script|query|regex|method|program)\b/i;
const PLAN = cue(
  String.raw`plan(?:s|ning)?|design|build|implement|migrat\w+|refactor|schedule|organi[sz]e|launch|roll ?out|write|create|
  set up|add|reduce|improve|optimi[sz]e|how (?:do|can|should) (?:i|we)`,
  "planific|planej|diseñ|план|计划|设计|計画",
);
const OPENS_WITH_PLAN = new RegExp(`^(?:${PLAN.source})(?! (?:is|was|fail|broke))`, "i");

const CUES: [TaskKind, RegExp][] = [
  ["open", PROOF],
  ["open", CODE],
  ["compute", SUM],
  ["open", OPENS_WITH_PLAN],
  ["diagnose", TROUBLE],
];

/** The sentence that asks says most: a plan may mention failures, and a bug report equations. */
export function kindOf(task: string, goal: string, counts: { constraints: number; numbers: number }): TaskKind {
  const asked = CUES.find(([, pattern]) => pattern.test(goal))?.[0];
  const isTrouble = asked === "diagnose" || (!asked && TROUBLE.test(task));
  const isRuled = counts.constraints >= 2 || counts.numbers >= 3;
  if (
    !isTrouble &&
    isRuled &&
    ARRANGE.test(task) &&
    !PROOF.test(goal) &&
    !CODE.test(goal) &&
    (asked !== "compute" || ARRANGE.test(goal))
  )
    return "puzzle";
  if (asked === "open" || asked === "diagnose") return asked;
  if (PUZZLE.test(task)) return "puzzle";
  if (asked) return asked;
  if (isTrouble) return "diagnose";
  if (PLAN.test(goal) || CHOICE.test(goal)) return "open";
  // With no telling word, which is usual outside English, the shape decides.
  if (counts.numbers >= 2 && ASKS_VALUE.test(goal) && !ASKS_WHY.test(goal)) return "compute";
  if (PLAN.test(task) || CHOICE.test(task)) return "open";
  return counts.constraints >= 2 ? "puzzle" : SUM.test(task) ? "compute" : "open";
}
