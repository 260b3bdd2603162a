import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/toolchain/browsers.ts';

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.js',
  globalSetup: './tests/support/serve-site.js',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 15_000 },
  // The global set-up chooses the port, and each test process reads this file again after it.
  use: { baseURL: process.env.KNIGHTS_SITE_URL ?? '', serviceWorkers: 'block' },
  projects: [{ name: 'chromium', use: { launchOptions: await chromiumOptions() } }],
});
