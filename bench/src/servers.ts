import { fileURLToPath } from "node:url";

const built = (app: string) => fileURLToPath(new URL(`../../apps/${app}/dist/main.js`, import.meta.url));

export const COCONUT = built("coconut-server");
export const BOOSTER = built("booster-server");
