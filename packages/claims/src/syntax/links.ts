import type { Span } from "../claim.js";
import { CURRENCY, findFormulas, isRelation } from "./formulas.js";
import { type Token, tokenize } from "./lexer.js";
import { type Expression, nodesOf, parse } from "./parser.js";

export interface Side extends Span {
  tokens: Token[];
  tree: Expression;
  nodes: Expression[];
  /** One for each time that a variable appears. */
  variables: string[];
  /** As written, without the label that it ends in. */
  text: string;
  /** The words that say what its numbers count. Currency signs are kept apart, as `$` also opens LaTeX. */
  labels: string[];
  currency: string | undefined;
  /** An exclamation mark follows a lone number: a factorial, or only joy. */
  exclaimed: boolean;
  /** A dash at the start of the line comes before it: a bullet, or a minus sign. */
  bulleted: boolean;
}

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
  if (!RELATION.test(text)) return [];
  const ends = [...text.matchAll(CLAUSE_END)].map(({ index }) => index);
  const clauses = ends.map((end, i) => ({ start: ends[i - 1] ?? 0, end }));
  const formulas = clauses
    .filter(({ start, end }) => RELATION.test(text.slice(start, end)))
    .flatMap((clause) => findFormulas(tokenize(text, clause)));
  const chains: Token[][] = [];
  for (const formula of formulas) {
    const earlier = chains.at(-1);
    if (earlier && restates(text, earlier, formula, restatement))
      earlier.push(...formula.slice(formula.findIndex(isRelation)));
    else chains.push(formula);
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
  const cuts = [...formula.keys()].filter((at) => formula[at]?.kind === "relation");
  const sides = [-1, ...cuts].map((cut, i) => readSide(text, formula.slice(cut + 1, cuts[i]), i === cuts.length));
  const chainLength = cuts.length - (cuts[0] === 0 ? 1 : 0);
  return formula.filter(isRelation).flatMap((relation, i) => {
    const [left, right] = [sides[i], sides[i + 1]];
    return left && right ? [{ left, relation, right, chainLength, continues: i > 0 }] : [];
  });
}

const isCurrency = ({ kind, text }: Token): boolean => kind === "label" && CURRENCY.test(text);

function readSide(source: string, written: Token[], isLast: boolean): Side | undefined {
  const mark = written.at(-1);
  const exclaimed =
    isLast && mark?.text === "!" && !mark.spoken && written.filter(({ kind }) => kind === "number").length === 1;
  const tokens = exclaimed ? written.slice(0, -1) : written;
  const tree = parse(tokens);
  const [first, last, lastSymbol] = [tokens[0], tokens.at(-1), tokens.findLast(({ kind }) => kind !== "label")];
  if (!tree || !first || !last || !lastSymbol) return undefined;
  return {
    start: first.start,
    end: last.end,
    tokens,
    tree,
    nodes: nodesOf(tree),
    variables: tokens.filter(({ kind }) => kind === "variable").map(({ text }) => text),
    text: source.slice(first.start, lastSymbol.end),
    labels: tokens.filter((token) => token.kind === "label" && !isCurrency(token)).map(({ text }) => text),
    currency: tokens.find(isCurrency)?.text,
    exclaimed,
    bulleted: source.endsWith("- ", first.start),
  };
}
