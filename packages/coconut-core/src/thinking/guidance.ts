export { readAnswer } from "./answers.js";
export { expectedAnswer } from "./questions.js";
