const WRAPPER = /\\(?:text(?:bf|it|rm|normal)?|math(?:rm|bf|it)|mbox|operatorname|boxed|fbox) ?\{/;
/** A row break is matched only so that its second backslash starts nothing. */
const LAYOUT =
  /(\\\\)|\\(?:left|right)(?:\.|(?![a-z]))|\\(?:[bB]igg?[lr]?|displaystyle)(?![a-z])|\\[()[\]]|\\! ?(?=\d)|\\!|\$\$|`/g;
const SPACE = /(\\\\)|(?:\\[,;: ]|\\q?quad(?![a-z])|(?<=\S)~|\s)+/g;
/** As in Pandoc, a dollar sign before a digit closes no formula: "$5 and $10". */
const INLINE_MATHS = /(?<!\\)\$((?:\\.|[^$\\])+)\$(?!\d)/g;

/** What the braces at `opening` hold, and where they end. Unclosed, they hold the rest. */
export function braced(text: string, opening: number): { inside: string; end: number } {
  let depth = 0;
  for (let at = opening; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === "{") depth++;
    else if (text[at] === "}" && --depth === 0) return { inside: text.slice(opening + 1, at), end: at + 1 };
  }
  return { inside: text.slice(opening + 1), end: text.length };
}

function unwrapped(text: string): string {
  const match = WRAPPER.exec(text);
  if (!match) return text;
  const before = text.slice(0, match.index);
  const { inside, end } = braced(text, match.index + match[0].length - 1);
  // The unit in 5\text{m} is no factor.
  const gap = /(?:[\d}]|\\[a-z]+)$/.test(before.slice(-12)) && /^\p{L}/u.test(inside) ? " " : "";
  return before + gap + unwrapped(inside + text.slice(end));
}

/** A short text without its Markdown, its quotes, and the LaTeX that only lays it out. */
export function withoutMarkup(raw: string): string {
  // Copied from a JSON string, every backslash is doubled.
  const latex = /(?<!\\)\\[a-z]/.test(raw) ? raw : raw.replaceAll("\\\\", "\\");
  const text = unwrapped(latex.normalize("NFC").replace(/[！-～]/g, (wide) => wide.normalize("NFKC")))
    .replace(LAYOUT, "$1")
    .replace(INLINE_MATHS, "$1")
    .replace(/(?<![\w)] ?)\*\*|\*\*(?! ?[\d(-]|\w)|(?<= )\*\*(?=\w)|(?<=\w)\*\*(?= )/g, "")
    .replace(/\^ ?(?:\{\\circ\}|\\circ)|\\degree\b/g, "°")
    .replace(SPACE, (_, rowBreak) => rowBreak ?? " ")
    .replace(/\\([$%])|\{(,)\}/g, "$1$2")
    .replace(/\\[cdt]frac/g, "\\frac")
    .replaceAll("−", "-")
    .replace(/[✅✓✔]\uFE0F?/g, "")
    .trim()
    .replace(/(?<!\.)[.。]$|,$|(?<=\p{L}{2})!$/u, "");
  return text.replace(/^(["'*_])((?:(?!\1).)+?)\.?\1$|^[“<]([^,]+)[”>]$/, "$2$3").trim();
}

const SYMBOLS: [RegExp, string][] = [
  [/[-=]+>|\\(?:to|[rR]ightarrow|implies)(?![a-z])/g, "→"],
  [/<=|⩽|≦|\\le(?:q|qslant)?(?![a-z])/g, "≤"],
  [/>=|⩾|≧|\\ge(?:q|qslant)?(?![a-z])/g, "≥"],
  [/(?<= )!=|\\neq?(?![a-z])/g, "≠"],
  [/\\lt(?![a-z])/g, "<"],
  [/\\gt(?![a-z])/g, ">"],
  [/\\approx|^~/g, "≈"],
  [/\\in(?![a-z])/g, "∈"],
  [/\\cup(?![a-z])|(?<=[)\]] ?)U(?= ?[([])/g, "∪"],
  [/\\pm(?![a-z])|\+\/-/g, "±"],
  [/\+?(?:\\infty|∞|\binf(?:inity)?\b)/gi, "∞"],
  [/\\mid(?![a-z])|\\[lr]?vert(?![a-z])/g, "|"],
  [/\\mathbb ?\{?R\}?|ℝ|^all real numbers$/gi, "(-∞, ∞)"],
  [/\\(?:emptyset|varnothing)|^\\?\{ ?\\?\}$|^(?:the )?empty set$/gi, "∅"],
  [/\\langle|⟨/g, "("],
  [/\\rangle|⟩/g, ")"],
  [/(?<!\\)\\([{}])/g, "$1"],
  [/(?<=\.\d{0,20})(\d)\1+(?:\.{3}|…|\\l?dots)/g, "\\overline{$1}"],
  [/(?<=\d)(?::00)? ?(?:a\.?m|A\.?M)\b\.?/g, " am"],
  [/(?<=\d)(?::00)? ?(?:p\.?m|P\.?M)\b\.?/g, " pm"],
  [/ (?:square|cubic) units$/g, " units"],
  [/(?<!\p{L})(\p{L})\.(\p{L})(?:\.|$)/gu, "$1$2"],
];

/** One spelling for each symbol that has several. */
export const withPlainSymbols = (text: string): string =>
  SYMBOLS.reduce((rest, [spellings, symbol]) => rest.replace(spellings, symbol), text);

/** Lines that say something: not blank, and not only a fence or the delimiter of display maths. */
export const statements = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => !/^(?:[\s*_$:#-]|\\[[\]])*$|^```\w*$/.test(line));
