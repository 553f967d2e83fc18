import { onClick, one } from "./dom.js";
import { request } from "./live.js";

/** Returns what went wrong, if anything did. */
async function post(path = ""): Promise<string> {
  const response = await request(`./${path}`, { method: "POST" }).catch(() => undefined);
  if (!response) return "The server did not answer.";
  return response.ok ? "" : response.text();
}

/** A button changes nothing on the page itself. It asks the server to, and the page then shows what is stored. */
export function enableActions(refresh: (changedItem: Element | null) => Promise<void>): void {
  onClick<HTMLButtonElement>(".action", async (button, { detail: clicks }) => {
    // The second half of a double click would undo the first.
    if (clicks > 1 || button.ariaBusy) return;
    button.ariaBusy = "true";
    one("#problem")?.replaceChildren(await post(button.dataset.path));
    await refresh(button.closest(".item"));
    button.ariaBusy = null;
  });
}
