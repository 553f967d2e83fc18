import { fileURLToPath } from "node:url";

export const builtServer = (app: string): string =>
  fileURLToPath(new URL(`../../apps/${app}/dist/main.js`, import.meta.url));
