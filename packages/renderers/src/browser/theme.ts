import { onClick } from "./dom.js";

/** The page follows the system's colour scheme until the reader switches it. */
export function enableTheme(): void {
  let dark = matchMedia("(prefers-color-scheme: dark)").matches;
  onClick("#theme", () => {
    dark = !dark;
    document.documentElement.style.colorScheme = dark ? "dark" : "light";
  });
}
