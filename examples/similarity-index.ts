// The text layer alone: spot duplicate bug reports as they arrive.
import { compare, createIndex } from "@x/similarity";

const reports = [
  "Checkout times out when the cart holds more than 50 items",
  "Dark mode resets after a restart",
  "Checkout timed out when the cart held more than 50 items",
  "After restarting, dark mode is reset",
  "Dark mode resets before a restart",
];

// The index finds what looks alike: by stems in any order here, or with "levenshtein" by characters.
const index = createIndex({ algorithm: "cosine" });
for (const report of reports) {
  const [best] = index.query(report, { threshold: 0.7 });
  index.add(report);
  const earlier = best && reports[best.id];
  if (!earlier) continue;
  // `compare` tells a duplicate from a look-alike that says something else.
  const [conflict] = compare(earlier, report).conflicts;
  const verdict = conflict ? `differs in ${conflict.kind} from` : "duplicates";
  console.log(`${best.similarity.toFixed(2)}: "${report}" ${verdict} "${earlier}"`);
}
