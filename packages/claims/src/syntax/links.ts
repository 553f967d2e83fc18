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

/** "Total = 3 + 4. Total = 8" is one chain, once the second name is blanked out. */
const RESTATED =
  /(?<=(?:^|[\n.:[]|- ) ?)([A-Z][a-z][^\n=.:]{1,60}) =(?= [^\n=]{0,80}\d\S* [-+*/×÷x] )[^\n=]{1,120}?((?:\.? ?\n|\. )\1)(?= =)/g;

/** A sign of a relation, or a verb for one soon after a number. Sentences with neither are spared the lexer. */
const RELATION =
  /[=＝<>≈≃≤≥≠]|\\(?:approx|[lg][et]|ne)|[\d)]\S{0,12}(?: \S{1,12}){0,2} (?:is|be|equals|makes|gives|\w+s (?:to|as|into|out))\b/g;

/** A colon counts too, unless it is spaced like the one in "12 : 4". */
const endsASentence = (text: string, at: number): boolean =>
  (text[at] === "." || text[at] === ":") && /^[^ .].\s/.test(text.slice(at - 1, at + 2));

function* sentencesWithRelations(text: string): Generator<Span> {
  RELATION.lastIndex = 0;
  for (let match = RELATION.exec(text), end = 0; match; match = RELATION.exec(text)) {
    let start = match.index;
    while (start > end && !endsASentence(text, start)) start--;
    end = RELATION.lastIndex;
    while (end < text.length && !endsASentence(text, end)) end++;
    yield { start, end };
    RELATION.lastIndex = end;
  }
}

export function findLinks(text: string): Link[] {
  const joined = text.includes(" = ")
    ? text.replace(RESTATED, (all, _name, repeat: string) => all.slice(0, -repeat.length).padEnd(all.length))
    : text;
  const links: Link[] = [];
  for (const sentence of sentencesWithRelations(joined)) {
    for (const formula of findFormulas(tokenize(joined, sentence))) links.push(...linksOf(text, formula));
  }
  return links;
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
