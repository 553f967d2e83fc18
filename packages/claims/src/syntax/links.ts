import { CURRENCY, findFormulas, isRelation } from "./formulas.js";
import { type Token, textsOf, tokenize } from "./lexer.js";
import { nodesOf, parse } from "./parser.js";

export type Side = NonNullable<ReturnType<typeof readSide>>;

/** Two neighbours in a chain such as `a = b = c`. */
export interface Link {
  left: Side;
  relation: Token;
  right: Side;
  /** How many relations the whole chain has. */
  chainLength: number;
  /** Its left side is the right side of the relation before. */
  continues: boolean;
}

/** A sign of a relation, or a verb for one soon after a number. Clauses with neither are spared the lexer. */
const RELATION =
  /[=＝<>≈≃≤≥≠]|\\(?:approx|[lg][et]|ne)|[\d)]\S{0,12}(?: \S{1,12}){0,2} (?:is|be|equals|makes|gives|\w+s (?:to|as|into|out))\b/;
/** No formula goes on past a full stop or a colon, unless it is an ellipsis or is spaced like the one in "12 : 4". */
const CLAUSE_END = /[.:](?<=[^ .].)\s|$/g;
/** What leads from a sum to its name's next value, as in "Total = 3 + 4. Total = 8". The group is the name. */
const RESTATEMENT =
  /(?<=\d\S{0,40} [-+*/×÷x] [^\n=]{1,120})(?: \([a-z'’ ]{3,80}\))?(?:\.? ?\n|\. )([A-Z][a-z][^\n=.:]{1,60}) (?==)/y;
const NAME_START = /(?:^|[\n.:[]|- )[^\n\w]{0,12}$/;

/** A formula that gives the name of the one before it another value is joined to it, if `restatement` leads to it. */
export function findLinks(text: string, restatement = RESTATEMENT): Link[] {
  const chains: Token[][] = [];
  let start = 0;
  for (const { index: end } of text.matchAll(CLAUSE_END)) {
    for (const formula of RELATION.test(text.slice(start, end)) ? findFormulas(tokenize(text, { start, end })) : []) {
      const earlier = chains.at(-1);
      if (!earlier || !restates(text, earlier, formula, restatement)) chains.push(formula);
      else for (const token of formula.slice(formula.findIndex(isRelation))) earlier.push(token);
    }
    start = end;
  }
  return chains.flatMap((chain) => linksOf(text, chain));
}

function restates(text: string, earlier: Token[], later: Token[], restatement: RegExp): boolean {
  restatement.lastIndex = earlier.at(-1)?.end ?? 0;
  const name = restatement.exec(text)?.[1];
  if (!name || restatement.lastIndex !== later.find(isRelation)?.start) return false;
  const first = earlier.find(isRelation)?.start ?? 0;
  const lead = text.slice(Math.max(0, first - name.length - 20), first).replace(/[\s&*]+$/, "");
  return lead.endsWith(name) && NAME_START.test(lead.slice(0, -name.length));
}

function linksOf(text: string, formula: Token[]): Link[] {
  const parts: Token[][] = [[]];
  for (const token of formula) {
    if (isRelation(token)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  const sides = parts.map((part) => readSide(text, part, part === parts.at(-1)));
  const chainLength = parts.length - (parts[0]?.length ? 1 : 2);
  return formula.filter(isRelation).flatMap((relation, i) => {
    const [left, right] = [sides[i], sides[i + 1]];
    return left && right ? [{ left, relation, right, chainLength, continues: i > 0 }] : [];
  });
}

function readSide(source: string, written: Token[], isLast: boolean) {
  const endsInAMark = isLast && written.at(-1)?.text === "!" && !written.at(-1)?.spoken;
  const exclaimed = endsInAMark && textsOf(written, "number").length === 1;
  const tokens = exclaimed ? written.slice(0, -1) : written;
  const tree = parse(tokens);
  const [first, last, lastSymbol] = [tokens[0], tokens.at(-1), tokens.findLast(({ kind }) => kind !== "label")];
  if (!tree || !first || !last || !lastSymbol) return undefined;
  const labels = textsOf(tokens, "label");
  return {
    start: first.start,
    end: last.end,
    tokens,
    tree,
    nodes: nodesOf(tree),
    /** One for each time that a variable appears. */
    variables: textsOf(tokens, "variable"),
    /** As written, without the label that it ends in. */
    text: source.slice(first.start, lastSymbol.end),
    /** The words that say what its numbers count. Currency signs are kept apart, as `$` also opens LaTeX. */
    labels: labels.filter((label) => !CURRENCY.test(label)),
    currency: labels.find((label) => CURRENCY.test(label)),
    /** An exclamation mark follows a lone number: a factorial, or only joy. */
    exclaimed,
    /** A dash at the start of the line comes before it: a bullet, or a minus sign. */
    bulleted: source.endsWith("- ", first.start),
  };
}
