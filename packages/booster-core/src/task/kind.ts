export type TaskKind = "diagnose" | "choose" | "prove" | "puzzle" | "compute" | "code" | "plan" | "explore";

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
  String.raw`puzzle|riddle|weighings?|liars?|lying|(?:tells?|telling) the truth|fewest|(?<![\w,] )who (?:is|owns|sits|has)|exactly once|(?:make|reach|get) \d+(?=[.?]|$)`,
  "acertijo|énigme|rätsel|головоломк|谜题",
);
const SUM = cue(
  String.raw`how (?:many|much|long|far|old|fast)|calculate|compute|work out|solve for|probability|what (?:time|day|percent\w*|fraction)|
  what (?:is|was|will be) [^?\n]{0,60}\d`,
  String.raw`\b(?:cu[aá]nt[oa]s?|quant[oa]s?|combien|wie ?viele?)\b|\d ?[a-z]? ?=|^[\d(][\d\s()*+/^.-]+$|сколько|多少|いくつ|いくら`,
);
const CODE =
  /\b(?:write|implement|code|create)\b[^.\n]{0,40}\b(?:function|algorithm|parser|class|script|query|regex|method|program)\b/i;
const PLAN = cue(
  String.raw`plan(?:s|ning)?|design|build|implement|migrat\w+|refactor|schedule|organi[sz]e|launch|roll ?out|write|create|
  set up|add|reduce|improve|optimi[sz]e|how (?:do|can|should) (?:i|we)`,
  "planific|planej|diseñ|план|计划|设计|計画",
);
const OPENS_WITH_PLAN = new RegExp(`^(?:${PLAN.source})(?! (?:is|was|fail|broke))`, "i");

const CUES: [TaskKind, RegExp][] = [
  ["prove", PROOF],
  ["code", CODE],
  ["compute", SUM],
  ["plan", OPENS_WITH_PLAN],
  ["diagnose", TROUBLE],
];

/** The sentence that asks says most: a plan may mention failures, and a bug report equations. */
export function kindOf(task: string, goal: string, counts: { constraints: number; quantities: number }): TaskKind {
  const asked = CUES.find(([, pattern]) => pattern.test(goal))?.[0];
  if (asked === "prove" || asked === "code" || asked === "plan") return asked;
  if (PUZZLE.test(task) && asked !== "diagnose") return "puzzle";
  if (asked) return asked;
  if (TROUBLE.test(task)) return "diagnose";
  if (PLAN.test(task)) return "plan";
  // With no telling word, which is usual outside English, the shape decides.
  if (counts.constraints >= 2 || (counts.constraints === 1 && counts.quantities >= 2)) return "puzzle";
  return SUM.test(task) || (counts.quantities >= 2 && /[?？]$/.test(goal)) ? "compute" : "explore";
}
