import type { CheckOptions, Claim, FalseClaim } from "./claim.js";
import { evaluate } from "./evaluator.js";

export function checkClaims(text: string, { checks = [] }: CheckOptions = {}): Claim[] {
  const found = [...text.matchAll(/([\d(][\d()+*/ -]{2,200}) = (-?\d+)(?![\d.,/]\d)/g)].map(([claim, left = "", right]): Claim => {
    const actual = evaluate(left);
    if (actual === undefined) return { claim, verdict: "unchecked" };
    return actual === right ? { claim, verdict: "holds" } : { claim, verdict: "false", actual };
  });
  return [...found, ...checks.flatMap((check) => check(text))];
}

export function falseClaims(text: string, options?: CheckOptions): FalseClaim[] {
  return checkClaims(text, options).flatMap(({ claim, verdict, actual }) => (verdict === "false" ? [{ claim, actual }] : []));
}
