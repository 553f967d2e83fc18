// The similarity index alone: spot duplicate bug reports as they arrive.
import { createIndex } from "@x/similarity";

const reports = [
  "Checkout times out when the cart holds more than 50 items",
  "Dark mode resets after a restart",
  "Checkout timed out when my cart held more than 50 items",
  "After restarting, dark mode is reset",
];

// Levenshtein compares characters in order. Jaccard and cosine compare stems in any order.
for (const algorithm of ["levenshtein", "cosine"] as const) {
  const index = createIndex({ algorithm });
  for (const report of reports) {
    const [best] = index.query(report, { threshold: 0.8 });
    if (best) console.log(`${algorithm} ${best.similarity.toFixed(2)}: "${report}" is like "${reports[best.id]}"`);
    index.add(report);
  }
}
