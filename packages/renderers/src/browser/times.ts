import { all, onPatched } from "./dom.js";

/** Times are written in UTC, since only the browser knows the reader's zone. */
export function showLocalTimes(): void {
  const local = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const rewrite = () => {
    for (const time of all<HTMLTimeElement>("time")) time.textContent = local.format(new Date(time.dateTime));
  };
  rewrite();
  onPatched(rewrite);
}
