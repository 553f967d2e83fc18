export {
  type Answer,
  type AnswerOptions,
  groupByAnswer,
  readAnswer,
  readAnswerWithAlgebra,
  sameAnswer,
} from "./answer.js";
export { findAnswer, readReply, withoutFollowUp } from "./find.js";
