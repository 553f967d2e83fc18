import { execFileSync } from "node:child_process";
import { afterAll, expect, test } from "vitest";
import { createSolver } from "../src/index.js";

const solver = createSolver();
afterAll(() => solver.close());

test.each([
  ["let n = 0; for (let a = 1; a <= 6; a++) for (let b = 1; b <= 6; b++) if (a + b === 7) n++; n", 6],
  ["2n ** 100n", "1267650600228229401496703205376"],
  ["(Date.UTC(2025, 2, 1) - Date.UTC(2024, 1, 1)) / 864e5", 394],
  ["const hits = 1, total = 6\n{ hits, total }", { hits: 1, total: 6 }],
  ["const a = 1;\n{ a: a + 1, b: [{ c: 3 }] };", { a: 2, b: [{ c: 3 }] }],
  ["let sum = 0;\nfor (const n of [1, 2])\n{ sum += n }", 3],
  ["const x = 3\nreturn x * 2", 6],
  ["await Promise.resolve(4)", 4],
  ["[new Set([1]), new Map([['a', 2n]]), new Uint8Array(2), 1 / 0, NaN]", [[1], { a: "2" }, [0, 0], "Infinity", "NaN"]],
  ["const depth = (n) => (n ? 1 + depth(n - 1) : 0); depth(9000)", 9000],
  ["\uFEFF```js\r\nconst a = 2;\r\na * 21 // the answer\r\n```\r\n", 42],
  [
    "~~~ts\ninterface P { n: number }\nconst ps = new Set<P>([{ n: 2 }]);\nenum E { a, b }\nps.size + E.b as number\n~~~",
    2,
  ],
  ["[BigInt.asUintN(32, 3000000000n), -1n < -2147483649, -0.5 > -9n]", ["3000000000", false, true]],
  [
    "[new Map([[1, 2], ['1', 3]]), { lost: undefined }]",
    [
      [
        [1, 2],
        ["1", 3],
      ],
      { lost: "undefined" },
    ],
  ],
  ["if (require.main === module) new TextEncoder().encode('é€').length", 5],
  ["function solve() { return 7 }", 7],
  ["export const main = async () => 8;", 8],
  ["function () { return 9 }", 9],
  ["const a = { s: new Set([1]) }; structuredClone(a).s.add(2); [a.s.size, atob(btoa('hi'))]", [1, "hi"]],
  ["await new Promise((done) => setTimeout(done, 60000)); performance.now() >= 60000", true],
  ["async function f() { throw 1 }\nconst p = f(); try { await p } catch {} await f().catch(() => 2)", 2],
  ['["bob", "Alice", "adam"].sort((a, b) => a.localeCompare(b))', ["adam", "Alice", "bob"]],
  ['new Intl.DateTimeFormat("en", { timeZone: "Asia/Tokyo" }).format(new Date("2025-03-03T20:00Z"))', "3/4/2025"],
])("runs %j", async (program, result) => {
  expect(await solver.runProgram(program)).toEqual({ result });
});

test("gives what was printed, with both ends of a flood", async () => {
  expect(await solver.runProgram("console.log('n', { n: 1n }); 5")).toEqual({ result: 5, output: 'n {"n":"1"}' });
  expect((await solver.runProgram("process.stdout.write('a'); console.log('b')")).output).toBe("ab");
  const { output } = await solver.runProgram("for (let i = 0; i <= 20000; i++) console.log(i)");
  expect(output).toMatch(/^0\n1\n[\s\S]*\[output cut\][\s\S]*20000$/);
  expect(output.length).toBeLessThan(4100);
});

test.each([
  ["3 ** 60", /BigInt/],
  ["123456789 * 987654321 % 10", /passed 2\^53 \(line 1/],
  ["console.time(); console.assert(true); console.log(3 ** 40); console.timeEnd()", /passed 2\^53/],
  ["let [a, b] = [0, 1];\nfor (let i = 0; i < 90; i++) [a, b] = [b, a + b];\na % 10", /passed 2\^53 \(line 2/],
  ["Array(1e5).fill(1)", /result is cut/],
  ["const unused = 1", /End the program with an expression/],
])("says what is amiss with the result of %s", async (program, message) => {
  const reply = await solver.runProgram(program);
  expect(reply.message).toMatch(message);
  expect(JSON.stringify(reply).length).toBeLessThan(4500);
});

test("has no files, network, environment or earlier program", async () => {
  await solver.runProgram("globalThis.left = 1");
  const { result } = await solver.runProgram(
    "['require', 'process', 'fetch', 'std', 'os', 'left'].filter((name) => name in globalThis)",
  );
  expect(result).toEqual([]);
  await expect(solver.runProgram("import('node:fs')")).rejects.toThrow(/could not load module/);
});

test.each([
  ["const a = 1;\nconst b = (;\na", "syntax", /line 2: const b = \(;/],
  ["function f() { return 1 }\n\nnull.x", "runtime", /TypeError.*line 3/],
  ["console.log('before'); throw 5", "runtime", /Thrown: 5\nIt printed:\nbefore/],
  ["const f = () => f() + 1; f()", "runtime", /stack overflow/],
  ['async function run() { [][0].total } run(); console.log("started")', "runtime", /TypeError/],
  ["[1].forEach(async (n) => n.a.b); 1", "runtime", /TypeError/],
  ["require('fs')", "runtime", /Only standard JavaScript/],
  ["new Promise(() => {})", "runtime", /never settles/],
  ["const all = []; for (;;) try { all.push(Array(1e6).fill(1)) } catch {}", "memory", /memory limit of 256 MB/],
  [" \n", "input", /empty/],
])("explains the failure of %j, and then works", async (program, kind, message) => {
  await expect(solver.runProgram(program)).rejects.toMatchObject({ kind, message: expect.stringMatching(message) });
  expect(await solver.runProgram("6 * 7")).toEqual({ result: 42 });
});

test.each(["for (;;);", "/(a+)+$/.test('a'.repeat(60) + 'b')"])("stops %s at the time limit", async (program) => {
  const hasty = createSolver({ timeoutMs: 500 });
  const [stopped, next] = await Promise.allSettled([hasty.runProgram(program), hasty.runProgram("1")]);
  expect(stopped.reason).toMatchObject({ kind: "time", message: expect.stringContaining("time limit of 0.5 s") });
  expect(next.value).toEqual({ result: 1 });
  await hasty.close();
});

test("a signal stops a call, which the main thread is free to send", async () => {
  const call = solver.runProgram("for (;;);", { signal: AbortSignal.timeout(200) });
  await expect(call).rejects.toMatchObject({ name: "TimeoutError" });
  expect(await solver.runProgram("1")).toEqual({ result: 1 });
});

test("dates are in UTC whatever the machine's zone, and an open solver lets the process end", () => {
  const script = `import { createSolver } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
    console.log((await createSolver().runProgram("(new Date(2024, 2, 11) - new Date(2024, 2, 10)) / 36e5")).result)`;
  const env = { TZ: "America/New_York" };
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], { env, encoding: "utf8" })).toBe("24\n");
});

test("refuses limits that make no sense", () => {
  expect(() => createSolver({ timeoutMs: 0 })).toThrow(/timeoutMs must be a whole number from 1/);
  expect(() => createSolver({ memoryMb: 1 })).toThrow(/memoryMb/);
});

test.each([
  ['new Date("2024-03-01").toLocaleDateString("en-US", { weekday: "long" })', "Friday"],
  ['new Date("2025-03-03T12:00Z").toLocaleTimeString("en-GB", { timeZone: "Asia/Tokyo" })', "21:00:00"],
  ['new Date(0).toLocaleString("sv")', "1970-01-01 00:00:00"],
  ["[1234.5.toLocaleString(), (10n ** 18n).toLocaleString('de')]", ["1,234.5", "1.000.000.000.000.000.000"]],
  ['try { new Date(0).toLocaleString("en", { timeZone: "Mars" }) } catch ({ name }) { name }', "RangeError"],
])("honours the locale and options of %s", async (program, result) => {
  expect(await solver.runProgram(program)).toEqual({ result });
});
