import { deadEnds, restore, retract } from "./dead-ends.js";
import { deleteChain } from "./delete.js";
import { importChains } from "./import.js";
import { exportChain, list, search, show } from "./read.js";
import { record } from "./record.js";
import { view } from "./view.js";

export const commands = [
  list,
  show,
  search,
  exportChain,
  record,
  view,
  deadEnds,
  retract,
  restore,
  deleteChain,
  importChains,
];
