import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** A scripted provider on loopback that answers at once: with new steps, or with two answers in turn. */
export async function startInstantModel() {
  let calls = 0;
  const server = createServer(async (request, response) => {
    const wantsSteps = (await text(request)).includes("JSON");
    const call = calls++;
    const steps = [1, 2, 3, 4, 5].map((n) => ({ text: `Measure stage_${call}_${n} of the request under load` }));
    const content = wantsSteps ? JSON.stringify(steps) : `6 * 7 = 42.\nFinal answer: ${call % 2}`;
    response.setHeader("content-type", "application/json").end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close: () => server.close().closeAllConnections(),
  };
}
