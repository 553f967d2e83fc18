import { onClick } from "./dom.js";
import { request } from "./live.js";
import { KEPT } from "./patch.js";

/** Returns what went wrong, if anything did. */
async function post(path: string): Promise<string | undefined> {
  const response = await request(`./${path}`, { method: "POST" }).catch(() => undefined);
  if (!response) return "The server did not answer.";
  return response.ok ? undefined : response.text();
}

/** A button that strikes its item out, or brings it back. The item stays where it is, so one more click undoes it. */
export function enableActions(discardOlderVersions: () => void): void {
  onClick<HTMLButtonElement>(".action", async (button, { detail: clicks }) => {
    const item = button.closest(".item");
    // The second half of a double click would undo the first.
    if (!item || clicks > 1 || button.ariaBusy) return;
    const struck = item.hasAttribute("data-struck");
    item.toggleAttribute(KEPT, true);
    button.ariaBusy = "true";
    const problem = await post((struck ? button.dataset.restore : button.dataset.strike) ?? "");
    button.ariaBusy = null;
    item.querySelector(".problem")?.replaceChildren(problem ?? "");
    if (problem !== undefined) return;
    discardOlderVersions();
    item.toggleAttribute("data-struck", !struck);
  });
}
