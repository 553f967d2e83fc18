export type { Answer, AnswerOptions } from "./answer.js";
export { groupByAnswer, readAnswer, readAnswerWithAlgebra, sameAnswer } from "./answer.js";
export { findAnswer, readReply } from "./find.js";
export { withoutFollowUp } from "./markers.js";
