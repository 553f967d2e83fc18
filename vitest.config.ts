import { defineConfig } from "vitest/config";

export default defineConfig({
  // Workspace packages resolve to their source, so library tests need no build.
  ssr: { resolve: { conditions: ["@x/source"] } },
  test: {
    include: ["**/test/**/*.test.ts"],
    // The default leaves one core idle, which on two cores is half of them.
    maxWorkers: "100%",
    testTimeout: 30_000,
    hookTimeout: 60_000,
  },
});
