import { defineConfig } from "vitest/config";

export default defineConfig({
  // Workspace packages resolve to their source, so library tests need no build.
  ssr: { resolve: { conditions: ["@x/source"] } },
  test: {
    include: ["**/test/**/*.test.ts"],
    testTimeout: 30_000,
    hookTimeout: 60_000,
  },
});
