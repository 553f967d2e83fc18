export { createIndex, type Match, type SimilarityIndex } from "./near-index.js";
export { perWord } from "./per-word.js";
export { type Algorithm, cosine, jaccard, levenshtein, similarity } from "./similarity.js";
export { fold, stem } from "./stem.js";
export { isStopWord } from "./stop-words.js";
export { terms } from "./terms.js";
export { normalize, tokenize, words } from "./tokenize.js";
