import { one, onKey } from "../dom.js";
import { enableTheme } from "../theme.js";
import { showLocalTimes } from "../times.js";

enableTheme();
showLocalTimes();
onKey((key) => {
  if (key === "/") one("#search")?.focus();
  return key === "/";
});
