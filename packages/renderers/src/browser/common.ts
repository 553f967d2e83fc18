// The script of every page.
import { all, onClick, one, onKey, onPatched } from "./dom.js";

// The page follows the system's colour scheme until the reader switches it, here or on another page of the site.
const { style } = document.documentElement;

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // A sandboxed page has none, and its choice lasts while it is open.
  }
}

const restoreTheme = () => withStorage((storage) => style.setProperty("color-scheme", storage.getItem("theme")));
restoreTheme();
addEventListener("pageshow", restoreTheme);
onClick("#theme", () => {
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
  withStorage((storage) => storage.setItem("theme", style.colorScheme));
});

// Times are written in UTC, since only the browser knows the reader's zone.
const localTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function showLocalTimes(): void {
  for (const time of all<HTMLTimeElement>("time")) time.textContent = localTime.format(new Date(time.dateTime));
}

showLocalTimes();
onPatched(showLocalTimes);
onKey("/", () => one("#search")?.focus());
