import type { LaunchOptions } from '@playwright/test';
import { which } from '../support/process.ts';

/** How to start Chromium, with its own network traffic turned off. */
export function chromiumOptions(): LaunchOptions {
  const executablePath = process.env.KNIGHTS_CHROMIUM ?? which('chromium', 'chromium-browser');
  return {
    ...(executablePath && { executablePath }),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  };
}
