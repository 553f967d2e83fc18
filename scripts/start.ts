// `npm start` and `npm run dev`: runs CoConuT, or the booster when it is named, and passes on all other arguments.
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

const [mode, ...args] = process.argv.slice(2);
const named = /^(?:--)?(coconut|booster)(?:-server)?$/i.exec(args[0] ?? "")?.[1]?.toLowerCase();
const fileOf = (path: string) =>
  fileURLToPath(new URL(`../apps/${named ?? "coconut"}-server/${path}`, import.meta.url));
const entry =
  mode === "source"
    ? ["--import", import.meta.resolve("tsx"), "--conditions=@x/source", fileOf("src/main.ts")]
    : [fileOf("dist/main.js")];

const server = spawn(process.execPath, [...entry, ...args.slice(named ? 1 : 0)], {
  cwd: process.env.INIT_CWD,
  stdio: "inherit",
});
process.on("SIGTERM", () => server.kill());
// The terminal sends Ctrl+C to the server itself. A second one from here would cut its shutdown short.
process.on("SIGINT", () => {});
server.on("exit", (code) => process.exit(code ?? 1));
