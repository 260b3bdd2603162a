import { existsSync } from 'node:fs';
import { type LaunchOptions, chromium as playwrightChromium } from '@playwright/test';
import { run, versionOf, which } from '../support/process.ts';
import { fromDebian, launcher } from './debian.ts';
import { firstWay, installLine } from './fetch.ts';

/** The headless shell comes first, because it opens a page in less than half the time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** Ubuntu's `chromium-browser` may be a stub that only asks for a snap, so it has to run. */
const installed = () =>
  [...NAMES.map((name) => which(name)), MAC_CHROME, playwrightChromium.executablePath()].find(
    (path) => path && existsSync(path) && versionOf(path),
  );

async function unpacked() {
  const root = await fromDebian('chromium-headless-shell');
  if (!root) return undefined;
  // Without the fonts' settings Chromium draws no text. They name `/usr/share`, and XDG_DATA_HOME.
  const fonts = existsSync('/etc/fonts/fonts.conf')
    ? {}
    : { FONTCONFIG_PATH: `${root}/etc/fonts`, XDG_DATA_HOME: `${root}/usr/share` };
  return launcher(root, 'usr/lib/chromium/chromium-headless-shell', fonts);
}

async function downloaded() {
  await run('node_modules/.bin/playwright', ['install', '--no-shell', 'chromium'], { quiet: true });
  return installed();
}

/** How to start Chromium, with its own network traffic turned off. */
export async function chromiumOptions(): Promise<LaunchOptions> {
  // Kept in the environment, so that child processes need not look again.
  process.env.KNIGHTS_CHROMIUM ||= await firstWay(
    'Chromium',
    installLine('chromium', 'google-chrome'),
    [installed, unpacked, downloaded],
  );
  return {
    executablePath: process.env.KNIGHTS_CHROMIUM,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
  };
}
