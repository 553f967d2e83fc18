import { type Program, serve } from "@x/server-kit";
import manifest from "../package.json" with { type: "json" };
import { configSchema } from "./config.js";
import { compose, composeService, warmUpSoon } from "./container.js";

const { name, version, description } = manifest;

export const program: Program<typeof configSchema> = {
  name,
  version,
  description,
  shortName: "coconut",
  settings: configSchema,
  commands: async () => (await import("./commands/index.js")).commands,
  serve(config) {
    const app = compose(config);
    warmUpSoon(app);
    return serve(composeService({ name, version }, app), config);
  },
};
