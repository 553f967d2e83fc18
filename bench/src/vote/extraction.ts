import { extractAnswer } from "@x/booster-core";
import { parseDate } from "@x/claims";
import { type BenchOptions, percent, printTable, readRows } from "../benchmark.js";
import { plainMajority } from "./baselines.js";

interface Row {
  gold: string;
  texts: string[];
  /** What the data set's own extractor read in each text. */
  answers: string[];
}

export function reportExtraction(options: BenchOptions): void {
  const rows = readRows<Row>(options, "date-samples");
  const recorded = rows.map(({ answers }) => answers.map(parseDate));
  const ours = rows.map(({ texts }) => texts.map((text) => parseDate(extractAnswer(text)?.key ?? "")));
  const golds = rows.map(({ gold }) => parseDate(gold));
  const labels = recorded.flat();

  const describe = (name: string, dates: (string | undefined)[][]) => {
    const found = dates.flat().filter(Boolean);
    const agreed = dates.flat().filter((date, index) => date && date === labels[index]);
    const right = dates.flatMap((replies, row) => replies.filter((date) => date && date === golds[row]));
    const won = dates.filter((replies, row) => golds[row] && plainMajority(replies) === golds[row]);
    return {
      Extractor: name,
      "Finds a date": percent(found.length, labels.length),
      "Reads the recorded date": percent(agreed.length, labels.filter(Boolean).length),
      "Replies right": percent(right.length, labels.length),
      "Majority of 10 right": percent(won.length, rows.length),
    };
  };
  printTable(`Extraction: ${labels.length} recorded GPT-3.5 replies to ${rows.length} date questions`, [
    describe("The data set's own", recorded),
    describe("`extractAnswer`", ours),
  ]);
}
