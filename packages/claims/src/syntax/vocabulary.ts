/** For each kind of token, each meaning and then its spellings. An underscore inside a spelling stands for a space. */
const SPELLINGS = {
  operator: {
    "+": "+ ＋ plus",
    "-": "- − – minus",
    "*": "* × · ⋅ ∗ \\times \\cdot \\ast \\* times multiplied_by",
    "/": "/ ⁄",
    "÷": "÷ \\div divided_by out_of",
    "^": "^ to_the_power_of raised_to_the_power_of",
    "!": "! factorial",
    "%": "% \\% percent per_cent",
    "°": "° ^\\circ ^{\\circ} \\degree",
    "²": "squared",
    "³": "cubed",
    "|": "| \\lvert \\rvert \\vert",
    _: "_",
    choose: "\\choose choose",
  },
  relation: {
    "=": "= ＝ equals is_equal_to",
    is: "is will_be would_be makes gives comes_to works_out_to is_exactly",
    becomes: "simplifies_to expands_to factors_as factors_into reduces_to evaluates_to",
    "≈": "≈ ≃ ~= \\approx is_about is_approximately is_roughly is_around",
    "<": "< \\lt is_less_than is_smaller_than",
    ">": "> \\gt is_greater_than is_larger_than is_bigger_than is_more_than",
    "≤": "≤ <= \\le \\leq \\leqslant is_less_than_or_equal_to",
    "≥": "≥ >= \\ge \\geq \\geqslant is_greater_than_or_equal_to",
    "≠": "≠ \\ne \\neq",
    "==": "== === != !== ≡ \\equiv",
  },
  open: { "(": "( \\left(", "[": "[ \\left[", "{": "{ \\boxed{", floor: "⌊ \\lfloor", ceil: "⌈ \\lceil" },
  close: { "(": ")", "[": "]", "{": "}", floor: "⌋ \\rfloor", ceil: "⌉ \\rceil" },
  constant: { π: "π \\pi pi" },
  function: {
    frac: "\\frac \\dfrac \\tfrac \\cfrac",
    binom: "\\binom \\dbinom \\tbinom",
    sqrt: "√ \\sqrt sqrt square_root_of",
    cbrt: "∛ cbrt cube_root_of",
    half: "half_of",
    twice: "twice",
    abs: "abs",
    floor: "floor",
    ceil: "ceil",
    gcd: "\\gcd gcd gcd_of greatest_common_divisor_of greatest_common_factor_of",
    lcm: "lcm lcm_of least_common_multiple_of",
    sum: "sum_of",
    product: "product_of",
    mean: "average_of mean_of",
    sin: "\\sin sin",
    cos: "\\cos cos",
    tan: "\\tan tan",
    ln: "\\ln ln",
    log: "\\log",
    log2: "log2 log₂",
    log10: "log10",
  },
  /** Ends a formula unless an operator carries it on: a line break or a LaTeX delimiter. */
  pause: { $: "$ \\$", "€": "€", "£": "£", "¥": "¥", "₹": "₹", "\n": "\n \\\\", "\\(": "\\( \\) \\[ \\] $$" },
  stop: {
    ",": ", ， 、",
    ".": '. 。 ; ； : ： ? ？ ！ " “ ” — （ ） ✓ ✔ ✅ ❌ ✗ \\quad \\qquad \\checkmark \\therefore',
    "→": "→ ⇒ ⟹ -> => \\Rightarrow \\implies \\rightarrow \\Longrightarrow",
  },
  layout: { "": "\\left \\right \\big \\Big \\bigg \\Bigg \\displaystyle \\mathbf \\, \\; \\: \\!" },
};

export type SpelledKind = keyof typeof SPELLINGS;

export const VOCABULARY = new Map<string, { kind: SpelledKind; text: string }>();
for (const kind of Object.keys(SPELLINGS) as SpelledKind[]) {
  for (const [text, spellings] of Object.entries(SPELLINGS[kind])) {
    for (const spelling of spellings.split(" ")) VOCABULARY.set(spelling.replace(/(?<=.)_/g, " "), { kind, text });
  }
}
