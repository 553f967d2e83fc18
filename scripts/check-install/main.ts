// Uses every package as an outsider would. It needs a build, a registry and a POSIX system; git installs the last commit.
import { checkLibraries } from "./libraries.js";
import { checkNpmAfterPnpm } from "./npm-after-pnpm.js";
import { consumer } from "./sandbox.js";
import { checkServers } from "./servers.js";
import { checkVersioning } from "./versions.js";

// Installed here, not in the workspace, to keep a new user's first install small.
const tools = consumer("tools", "publint@0.3", "@arethetypeswrong/cli@0.18", "@modelcontextprotocol/inspector@1");

checkLibraries(tools);
checkServers(tools);
checkVersioning();
checkNpmAfterPnpm();
