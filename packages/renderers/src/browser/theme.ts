import { onClick } from "./dom.js";

/** The page follows the system's colour scheme until the reader switches it, here or on another page of the site. */
export function enableTheme(): void {
  const { style } = document.documentElement;
  function withStorage(use: (storage: Storage) => void): void {
    try {
      use(localStorage);
    } catch {
      // A sandboxed page has none, and its choice lasts while it is open.
    }
  }
  const restore = () => withStorage((storage) => style.setProperty("color-scheme", storage.getItem("theme")));
  restore();
  addEventListener("pageshow", restore);
  onClick("#theme", () => {
    const isDark = style.colorScheme
      ? style.colorScheme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
    withStorage((storage) => storage.setItem("theme", style.colorScheme));
  });
}
