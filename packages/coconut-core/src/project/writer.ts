import { hostname } from "node:os";
import type { Writer } from "../api.js";

/** This process. The start time tells it from an earlier one with the same pid, as in a restarted container. */
export const thisProcess: Writer = {
  id: `${process.pid}/${Math.round(performance.timeOrigin)}/${hostname()}`,
  isAlive(id) {
    const [pid, , host] = id.split("/");
    // Another machine's process cannot be seen, so its chain is never taken over.
    if (host !== hostname()) return true;
    if (Number(pid) === process.pid) return id === thisProcess.id;
    try {
      return process.kill(Number(pid), 0);
    } catch (error) {
      return (error as NodeJS.ErrnoException).code !== "ESRCH";
    }
  },
};
