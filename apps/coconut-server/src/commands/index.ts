import { deleteChain } from "./delete.js";
import { doctor, hook, setup } from "./hosts.js";
import { importChains } from "./import.js";
import { deadEnds, decisions, lessons, restore, retract } from "./notes.js";
import { exportChain, list, search, show } from "./read.js";
import { record } from "./record.js";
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
