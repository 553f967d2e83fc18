import { writeFileSync } from "node:fs";
import { BUNDLES_FILE, bundlesModule } from "./bundle-browser.js";

writeFileSync(BUNDLES_FILE, bundlesModule());
