import { enableActions } from "../actions.js";
import { followChanges } from "../live.js";

enableActions(followChanges());
