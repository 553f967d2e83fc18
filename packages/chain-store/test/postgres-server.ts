import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";

export interface PostgresServer {
  url: string;
  /** Shuts down and keeps the data. A crash skips the last checkpoint, so the next start has to recover. */
  halt(how?: "clean" | "crash"): Promise<void>;
  /** Starts again on the same port and data, after a crash if it is running. */
  restart(): Promise<void>;
  /** Shuts down for good and removes the data. */
  stop(): Promise<void>;
}

const DEBIAN_ROOT = "/usr/lib/postgresql";
const PASSWORD = "only-for-tests";

function findPrograms(): string | undefined {
  const debian = existsSync(DEBIAN_ROOT) ? readdirSync(DEBIAN_ROOT).map((name) => join(DEBIAN_ROOT, name, "bin")) : [];
  return [...debian, ...(process.env.PATH ?? "").split(delimiter)].find((folder) =>
    ["initdb", "postgres"].every((program) => existsSync(join(folder, program))),
  );
}

/** For `describe.runIf`. Without PostgreSQL it says what is skipped, or throws if REQUIRE_POSTGRES=1. */
export function hasPostgres(tests: string): boolean {
  if (findPrograms()) return true;
  if (process.env.REQUIRE_POSTGRES === "1") throw new Error(`PostgreSQL is not installed, and ${tests} need it.`);
  process.stderr.write(`Skipped, because PostgreSQL is not installed: ${tests}.\n`);
  return false;
}

export async function sql(url: string, text: string): Promise<unknown[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** PostgreSQL, like PgBouncer, refuses to run as root. */
export function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: id("-u"), gid: id("-g") };
}

/** A real PostgreSQL on a free loopback port, with its data in a temporary folder. Only a benchmark needs `fsync`. */
export async function startPostgres({ fsync = false } = {}): Promise<PostgresServer> {
  const programs = findPrograms();
  if (!programs) throw new Error(`PostgreSQL is not installed: no initdb in ${DEBIAN_ROOT} or on PATH.`);
  const folder = mkdtempSync(join(tmpdir(), "postgres-"));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { cwd: folder, ...user };

  writeFileSync(join(folder, "password"), PASSWORD);
  const setUp = "-D data -U tester --pwfile=password -A scram-sha-256 -E UTF8 --no-locale --no-sync";
  await promisify(execFile)(join(programs, "initdb"), setUp.split(" "), options);

  const port = await freePort();
  const flags = ["-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", "", "-c", `fsync=${fsync}`];
  const program = join(programs, "postgres");
  let child: ChildProcess;
  const kill = () => child.kill("SIGQUIT");

  const start = () =>
    new Promise<void>((resolve, reject) => {
      child = spawn(program, flags, { ...options, stdio: ["ignore", "ignore", "pipe"] });
      let log = "";
      child.stderr?.on("data", (chunk) => {
        log = log.slice(-2_000) + chunk;
        if (log.includes("ready to accept connections")) resolve();
      });
      child.on("error", reject).on("exit", () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
    });

  const halt: PostgresServer["halt"] = async (how = "clean") => {
    if (child.kill(how === "clean" ? "SIGINT" : "SIGQUIT")) await once(child, "exit");
  };

  process.once("exit", kill);
  await start();
  return {
    url: `postgres://tester:${PASSWORD}@127.0.0.1:${port}/postgres`,
    halt,
    restart: () => halt("crash").then(start),
    async stop() {
      await halt("crash");
      process.off("exit", kill);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
