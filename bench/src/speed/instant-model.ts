import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** A task that the model answers with this many lines, each a wrong sum that the next one builds on. */
export const slipsTask = (lines: number) => `What is 1234567 after ${lines} additions of ten?`;

function slips(lines: number): string {
  const total = (line: number) => 1_234_567 + 110 * line;
  const sums = Array.from({ length: lines }, (_, line) => `${total(line)} + 10 = ${total(line + 1)}`);
  return `${sums.join("\n")}\nFinal answer: ${total(lines)}`;
}

/** A scripted provider on loopback that answers at once: with new steps, with slips, or with two answers in turn. */
export async function startInstantModel() {
  let calls = 0;
  const server = createServer(async (request, response) => {
    const prompt = await text(request);
    const lines = /(\d+) additions/.exec(prompt)?.[1];
    const call = calls++;
    const steps = [1, 2, 3, 4, 5].map((n) => ({ text: `Measure stage_${call}_${n} of the request under load` }));
    const solution = lines ? slips(Number(lines)) : `6 * 7 = 42.\nFinal answer: ${call % 2}`;
    const content = prompt.includes("JSON") ? JSON.stringify(steps) : solution;
    response.setHeader("content-type", "application/json").end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close: () => server.close().closeAllConnections(),
  };
}
