import { fileURLToPath } from "node:url";

export const builtServer = (app: string): string =>
  fileURLToPath(new URL(`../../apps/${app}/dist/main.js`, import.meta.url));

export const section = (title: string): void => console.log(`\n${title}\n`);

export const say = (text: string): void => console.log(text.replace(/^/gm, "  "));
