import { defineConfig } from "@playwright/test";
import { onPath } from "./tests/support";

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 360, height: 560 },
    // The tests of offline play turn it on. Elsewhere it would hide requests from the test.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM ?? onPath("chromium") },
  },
  projects: [
    { name: "tests", testDir: "tests" },
    {
      name: "touch",
      testDir: "tests",
      testMatch: /\/(lock|pins|breach|heist)\.spec/,
      grepInvert: /@untouched/,
      use: { hasTouch: true, isMobile: true },
    },
    { name: "bench", testDir: "bench", workers: 1 },
  ],
});
