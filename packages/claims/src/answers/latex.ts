import { parse } from "@cortex-js/compute-engine/latex-syntax";

/**
 * LaTeX as MathJSON. The build bundles this one file, since the parser is a hundredth of its package, and so it imports
 * nothing of ours.
 */
export const parseLatex = (latex: string): unknown => parse(latex);
