import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));
const engineParts = ["similarity", "claims", "chain-store"];
const MAY_IMPORT = {
  similarity: [],
  claims: ["similarity"],
  exact: [],
  bisect: [],
  "chain-store": [],
  renderers: [],
  "coconut-core": engineParts,
  "coconut-hooks": ["coconut-core", "chain-store"],
  "coconut-viewer": ["coconut-core", "renderers"],
  "booster-core": [...engineParts, "bisect"],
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
  const usesProcess = ({ text }) => /(?<!")\bprocess\.(env|std|argv)|\bconsole\.\w+\(/.test(text);
  expect(filesWhere((source) => isLibrary(source) && usesProcess(source))).toEqual([]);
});

/** Each circle in a graph, as the path around it. */
function circlesIn(edges) {
  const [finished, circles] = [new Set(), []];
  const visit = (node, path) => {
    if (path.includes(node)) return circles.push([...path.slice(path.indexOf(node)), node].join(" → "));
    if (finished.has(node)) return;
    for (const [, to] of edges.filter(([from]) => from === node)) visit(to, [...path, node]);
    finished.add(node);
  };
  for (const [from] of edges) visit(from, []);
  return [...new Set(circles)];
}

/** Imports of types and lazy imports count too. */
const fileEdges = sources.flatMap(({ name, file, imports }) =>
  imports
    .filter((specifier) => specifier.startsWith("."))
    .map((specifier) => [join(name, file), join(name, file, "..", specifier).replace(/\.js$/, ".ts")]),
);

test("no files import each other in a circle", () => {
  expect(circlesIn([...fileEdges, ["a", "b"], ["b", "a"]])).toEqual(["a → b → a"]);
});

test("no folders of coconut-core import each other in a circle", () => {
  const partOf = (path) => path.split(sep).slice(0, 2).join("/");
  const edges = fileEdges.map((edge) => edge.map(partOf));
  expect(circlesIn(edges.filter(([from, to]) => from !== to && from.startsWith("coconut-core/")))).toEqual([]);
});
