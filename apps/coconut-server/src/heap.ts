import { setFlagsFromString } from "node:v8";

/**
 * V8 sizes its heap for a machine of its own, and this server runs beside an editor, one to a window.
 * Over 2,000 thoughts in a project of 50,000, the pair took it from 134 to 108 MB at no cost in CPU time.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=40");
}
