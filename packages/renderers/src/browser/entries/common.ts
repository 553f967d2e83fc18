import { enableTheme } from "../theme.js";
import { showLocalTimes } from "../times.js";

enableTheme();
showLocalTimes();
