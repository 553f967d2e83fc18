import type { Span } from "../claim.js";
import { findFormulas } from "./formulas.js";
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
}

/** "Total = 3 + 4. Total = 8" is one chain, once the second name is blanked out. */
const RESTATED =
  /(?<=(?:^|[\n.:[]|- ) ?)([A-Z][a-z][^\n=.:]{1,60}) =(?= [^\n=]{0,80}\d\S* [-+*/×÷x] )[^\n=]{1,120}?((?:\.? ?\n|\. )\1)(?= =)/g;

/** A sign of a relation, or a verb for one soon after a number. Sentences with neither are spared the lexer. */
const RELATION =
  /[=＝<>≈≃≤≥≠]|\\(?:approx|[lg][et]|ne)|[\d)]\S{0,12}(?: \S{1,12}){0,2} (?:is|equals|makes|gives|\w+s (?:to|as|into|out))\b/g;

function* sentencesWithRelations(text: string): Generator<Span> {
  RELATION.lastIndex = 0;
  for (let match = RELATION.exec(text), end = 0; match; match = RELATION.exec(text)) {
    const start = end + Math.max(0, text.slice(end, match.index).lastIndexOf(". "));
    const stop = text.indexOf(". ", RELATION.lastIndex);
    end = stop < 0 ? text.length : stop;
    yield { start, end };
    RELATION.lastIndex = end;
  }
}

export function findLinks(text: string): Link[] {
  const joined = text.includes(" = ")
    ? text.replace(RESTATED, (all, _name, repeat: string) => all.slice(0, -repeat.length).padEnd(all.length))
    : text;
  const formulas = [...sentencesWithRelations(joined)].flatMap((span) => findFormulas(tokenize(joined, span)));
  return formulas.flatMap((formula) => {
    const relations = formula.filter(({ kind }) => kind === "relation");
    const parts: Token[][] = [[]];
    for (const token of formula) {
      if (token.kind === "relation") parts.push([]);
      else parts.at(-1)?.push(token);
    }
    const sides = parts.map((tokens, i) => readSide(text, tokens, i === relations.length));
    const chainLength = relations.length - (parts[0]?.length ? 0 : 1);
    return relations.flatMap((relation, i) => {
      const [left, right] = [sides[i], sides[i + 1]];
      return left && right ? [{ left, relation, right, chainLength }] : [];
    });
  });
}

const isCurrency = ({ kind, text }: Token): boolean => kind === "label" && /^\p{Sc}$/u.test(text);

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
