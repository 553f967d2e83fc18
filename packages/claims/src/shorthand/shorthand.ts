import { type Excuse, rounded } from "./excuse.js";
import * as notation from "./notation.js";
import * as precision from "./precision.js";
import * as quantities from "./quantities.js";

/** Everything that these modules export is an excuse. */
const EXCUSES: Excuse[] = [rounded, ...Object.values({ ...precision, ...quantities, ...notation })];

/** Whether an equality that is false to the letter is a way in which careful people write. */
export const isShorthand: Excuse = (link, a, b) => EXCUSES.some((excuse) => excuse(link, a, b));
