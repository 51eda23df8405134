import { defineConfig } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);

const launch = (...args: string[]) => ({
  // Left undefined, Playwright uses the browser that it installed.
  executablePath: process.env.CHROMIUM ?? onPath,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--disable-gpu',
    '--no-first-run',
    ...args,
  ],
});

export default defineConfig({
  testDir: 'e2e',
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    locale: 'en-GB',
    viewport: { width: 1440, height: 900 },
    reducedMotion: 'reduce',
    // Requests that a worker makes cannot be intercepted. Its own test turns it back on.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: launch(),
  },
  projects: [
    { name: 'tour', testMatch: 'accessibility.spec.ts' },
    {
      name: 'scenarios',
      testMatch: '*.spec.ts',
      testIgnore: 'accessibility.spec.ts',

      // Without a GPU, painting is a third of the work. This paints a quarter of the pixels.
      use: { deviceScaleFactor: 0.5, launchOptions: launch('--force-device-scale-factor=0.5') },
    },
    { name: 'screenshots', testMatch: 'screenshots.ts' },
    {
      name: 'bench',
      testMatch: '*.bench.ts',
      workers: 1,
      timeout: 1_800_000,
      use: { reducedMotion: 'no-preference' },
    },
  ],
});
