import { type Excuse, rounded } from "./excuse.js";
import {
  factorial,
  namesAndShapes,
  otherReading,
  percentChange,
  range,
  runningTotal,
  shareOfAWhole,
  signedBullet,
  spokenOrder,
} from "./notation.js";
import { floatingPoint, roundedOperand, roundedShares, wrapsAround } from "./precision.js";
import { exchangeRate, hiddenFactor, unlikeTerms } from "./quantities.js";

const EXCUSES = [
  ...[rounded, roundedOperand, roundedShares, floatingPoint, wrapsAround],
  ...[unlikeTerms, exchangeRate, hiddenFactor],
  ...[
    runningTotal,
    signedBullet,
    factorial,
    shareOfAWhole,
    percentChange,
    range,
    namesAndShapes,
    spokenOrder,
    otherReading,
  ],
];

/** Whether an equality that is false to the letter is a way in which careful people write. */
export const isShorthand: Excuse = (link, a, b) => EXCUSES.some((excuse) => excuse(link, a, b));
