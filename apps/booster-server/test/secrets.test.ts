import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readSource } from "../src/model/secrets.js";
import { cli, connect, install, provider, steps, task, tempFolder } from "./support.js";

const KEY = "sk-test-0123456789abcdef";
const lines = (baseUrl, key = KEY) => `OPENAI_API_KEY=${key}\nOPENAI_MODEL=local\nOPENAI_BASE_URL=${baseUrl}\n`;
const solve = async (options) => (await connect(options)).json("solve", { task, iterations: 1 });
const keysSent = ({ requests }) => requests.map(({ headers }) => headers.authorization);

function saved(content) {
  const file = join(tempFolder(), "keys.txt");
  writeFileSync(file, content);
  return file;
}

test.each([
  ["a BOM and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n\r\n")}`],
  ["export, quotes and spaces", (text) => text.replace(/^(\w+)=(.*)$/gm, 'export $1 = "$2"  # mine')],
  ["lower-case names", (text) => text.replace(/^\w+/gm, (name) => name.toLowerCase())],
  ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
])("a secrets file with %s is read like a clean one", (_, save) => {
  const text = lines("http://127.0.0.1:1/v1");
  expect(readSource(saved(save(text))).values).toEqual(readSource(saved(text)).values);
});

test("the file that --secrets names is used", async () => {
  const server = await provider([steps]);
  await solve({ args: ["--secrets", saved(lines(server.baseUrl))] });
  expect(keysSent(server)).toEqual([`Bearer ${KEY}`]);
});

test("secrets.local.txt comes before secrets.txt, and both before the environment", async () => {
  const server = await provider([steps]);
  const installed = install();
  const env = { ...server.env, OPENAI_API_KEY: "from-env" };
  await solve({ installed, env });
  writeFileSync(join(installed.own, "secrets.txt"), lines(server.baseUrl, "from-own"));
  await solve({ installed, env });
  writeFileSync(join(installed.checkout, "secrets.local.txt"), lines(server.baseUrl, "from-local"));
  await solve({ installed, env });
  expect(keysSent(server)).toEqual(["Bearer from-env", "Bearer from-own", "Bearer from-local"]);
});

test("a file in the working directory is not read, and diagnostics say how to name it", async () => {
  const server = await provider([steps]);
  const cwd = tempFolder();
  writeFileSync(join(cwd, "secrets.txt"), lines(server.baseUrl));
  expect((await solve({ cwd })).diagnostics).toMatchObject({
    provider: "heuristic",
    notes: [expect.stringContaining("--secrets")],
  });
  expect(server.requests).toEqual([]);
});

test("a key is not sent to a base URL from another source", async () => {
  const server = await provider([steps]);
  const installed = install();
  writeFileSync(join(installed.own, "secrets.txt"), `OPENAI_BASE_URL=${server.baseUrl}`);
  const { diagnostics } = await solve({ installed, env: { OPENAI_API_KEY: KEY } });
  expect(keysSent(server)).toEqual([undefined]);
  expect(diagnostics.notes.join()).toMatch(/OPENAI_API_KEY from the environment is not sent/);
});

test("Cerebras comes first, and needs a model", async () => {
  const [cerebras, openai] = await Promise.all([provider([steps]), provider([steps])]);
  const env = { ...openai.env, CEREBRAS_API_KEY: KEY, CEREBRAS_BASE_URL: cerebras.baseUrl };
  expect((await solve({ env })).diagnostics).toMatchObject({
    provider: "direct-openai",
    notes: [expect.stringContaining("CEREBRAS_MODEL")],
  });
  expect((await solve({ env: { ...env, CEREBRAS_MODEL: "fast" } })).diagnostics.provider).toBe("cerebras");
  expect([keysSent(cerebras), keysSent(openai)]).toEqual([[`Bearer ${KEY}`], [undefined]]);
});

test("a refused key is an error that says where it came from, and never shows it", async () => {
  const server = await provider([{ status: 401, message: `Incorrect API key: ${KEY}` }]);
  const env = { ...server.env, OPENAI_API_KEY: KEY };
  const client = await connect({ env, args: ["--log-level", "debug"] });
  const { text, isError } = await client.call("solve", { task });
  const doctor = await cli(["doctor"], { env });
  expect([isError, doctor.status]).toEqual([true, 1]);
  expect(text).toMatch(/direct-openai.*OPENAI_API_KEY in the environment/);
  expect(text + client.stderr() + doctor.stdout + doctor.stderr).not.toContain(KEY);
});

test("a named file that is missing is an error", async () => {
  await expect(solve({ args: ["--secrets", "nowhere.txt"] })).rejects.toThrow(/Cannot read.*nowhere\.txt/);
});

const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["a second line appended as UTF-16", (first, rest) => [Buffer.from(first), utf16(rest)]],
  ["a second line appended as UTF-16 with its mark", (first, rest) => [Buffer.from(first), utf16(`\uFEFF${rest}`)]],
  ["UTF-8 appended to UTF-16", (first, rest) => [utf16(`\uFEFF${first}`), Buffer.from(rest)]],
  ["UTF-16 with no mark", (first, rest) => [utf16(first + rest)]],
])("a secrets file with %s is an error that names the cause", (_, save) => {
  const file = saved(Buffer.concat(save("OPENAI_BASE_URL=http://127.0.0.1:1/v1\r\n", "OPENAI_MODEL=local\r\n")));
  expect(() => readSource(file)).toThrow(/keys\.txt.*UTF-16.*PowerShell 5/);
});

test("a key that the client left unexpanded is not sent, and diagnostics say so", async () => {
  const server = await provider([steps]);
  const { diagnostics } = await solve({ env: { ...server.env, OPENAI_API_KEY: `\${OPENAI_API_KEY}` } });
  expect(keysSent(server)).toEqual([undefined]);
  expect(diagnostics.notes.join()).toMatch(/OPENAI_API_KEY in the environment.*never expanded/);
});
