import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { MASK, maskCommand } from "@x/chain-store/secrets";
import { expect, test } from "vitest";
import { projectNames } from "../src/project/index.js";
import { temporaryFolder } from "./support.js";

test("masking keeps the names of a project's tracked files and scripts", () => {
  const root = temporaryFolder();
  writeFileSync(join(root, "invoice_mailer.py"), "marmalade");
  writeFileSync(join(root, "Makefile"), "reconcile:\n\tmail -a marmalade\n");
  for (const args of [["init"], ["add", "."]]) execFileSync("git", args, { cwd: root, stdio: "ignore" });
  const command = "./run.sh invoice_mailer reconcile marmalade";
  expect(maskCommand(command)).toBe(`./run.sh ${MASK} ${MASK} ${MASK}`);
  expect(maskCommand(command, { isKnown: projectNames(root) })).toBe(`./run.sh invoice_mailer reconcile ${MASK}`);
});
