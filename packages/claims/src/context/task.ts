import { decideArithmetic } from "../kinds/arithmetic.js";
import { findLinks } from "../syntax/links.js";
import { namesANumberSystem } from "./setting.js";

/** One false equation in a task may be a mistake to find. Several are the examples of a puzzle's rule. */
const EXAMPLES = 2;

/** Whether a task gives the signs another meaning, for the whole of any text that answers it. */
export function setsOwnArithmetic(task: string): boolean {
  if (namesANumberSystem(task.toLowerCase())) return true;
  const equations = findLinks(task).filter(({ relation }) => relation.text === "=");
  return equations.filter((link) => decideArithmetic(link).verdict === "false").length >= EXAMPLES;
}
