import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));
const engineParts = ["similarity", "claims", "chain-store"];
const MAY_IMPORT = {
  similarity: [],
  claims: [],
  exact: [],
  "chain-store": [],
  renderers: [],
  "coconut-core": engineParts,
  "booster-core": engineParts,
  "server-kit": ["chain-store"],
};

const sources = ["packages", "apps"].flatMap((group) =>
  readdirSync(join(root, group)).flatMap((name) => {
    const folder = join(root, group, name, "src");
    return readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => {
        const text = readFileSync(join(folder, file), "utf8");
        const imports = [...text.matchAll(/\b(?:from |import ?\(?)"([^"\s]+)"/g)].map((match) => match[1]);
        return { group, name, folder, file, text, imports };
      });
  }),
);

const filesWhere = (matches) => sources.filter(matches).map(({ name, file }) => `${name}/${file}`);
const imports = (pattern) => (source) => source.imports.some((specifier) => pattern.test(specifier));

test("each package imports only the packages below it", () => {
  expect(readdirSync(join(root, "packages")).sort()).toEqual(Object.keys(MAY_IMPORT).sort());
  const isForbidden = ({ name, folder, file }, specifier) =>
    specifier.startsWith(".")
      ? !join(folder, file, "..", specifier).startsWith(join(folder, ".."))
      : specifier.startsWith("@x/") && name in MAY_IMPORT && !MAY_IMPORT[name].includes(specifier.split("/")[1]);
  expect(filesWhere((source) => source.imports.some((specifier) => isForbidden(source, specifier)))).toEqual([]);
});

test("only server-kit imports the MCP SDK", () => {
  expect(new Set(sources.filter(imports(/^@modelcontextprotocol/)).map(({ name }) => name))).toEqual(
    new Set(["server-kit"]),
  );
});

test("tsyringe appears only in each app's container", () => {
  expect(filesWhere(imports(/^(tsyringe|reflect-metadata)/))).toEqual([
    "booster-server/container.ts",
    "coconut-server/container.ts",
  ]);
});

test("no library reads the environment or logs", () => {
  const isLibrary = ({ group, name }) => group === "packages" && name !== "server-kit";
  const usesProcess = ({ text }) => /\bprocess\.(env|std|argv)|\bconsole\.\w+\(/.test(text);
  expect(filesWhere((source) => isLibrary(source) && usesProcess(source))).toEqual([]);
});
