import { deleteChain } from "./delete.js";
import { doctor } from "./doctor.js";
import { hook } from "./hook.js";
import { importChains } from "./import.js";
import { lessons } from "./lessons.js";
import { deadEnds, decisions, restore, retract } from "./notes.js";
import { exportChain, list, search, show } from "./read.js";
import { record } from "./record.js";
import { setup } from "./setup.js";
import { view } from "./view.js";

export const commands = [
  setup,
  doctor,
  list,
  show,
  search,
  exportChain,
  record,
  view,
  lessons,
  deadEnds,
  decisions,
  retract,
  restore,
  deleteChain,
  importChains,
  hook,
];
