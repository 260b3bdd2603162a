/**
 * Firefox and WebKit as systems package them, behind one small interface: `goto`, `evaluate`,
 * `click` at a point, `type` and `close`. Playwright cannot drive a system's WebKit.
 */
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { firefox } from '@playwright/test';
import { which } from '../../scripts/support/process.ts';
import { listen } from '../../scripts/support/server.ts';

const QUIET_FIREFOX = {
  'app.update.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'toolkit.telemetry.enabled': false,
};

async function startFirefox() {
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: which('firefox-esr', 'firefox'),
    firefoxUserPrefs: QUIET_FIREFOX,
  });
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 } });
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

async function startWebKit() {
  const { origin, close } = await listen(() => {});
  await close();
  const command = [
    '-a',
    '-s',
    '-screen 0 1280x1024x24',
    'WebKitWebDriver',
    `--port=${new URL(origin).port}`,
  ];
  // A process group of its own lets the display, the driver and the browser end together.
  const driver = spawn('xvfb-run', command, { detached: true, stdio: 'ignore' });
  const stop = () => process.kill(-driver.pid);
  process.once('exit', stop);

  async function send(path, body, method = 'POST') {
    const response = await fetch(origin + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  for (
    let tries = 0;
    tries < 100 && !(await fetch(`${origin}/status`).catch(() => false));
    tries++
  ) {
    await sleep(200);
  }
  driver.unref();
  const session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  await send(`${session}/window/rect`, { width: 1200, height: 1000 });
  const act = (type, actions) =>
    send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) =>
      send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text.replaceAll('\n', '\uE007')].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    close: () => send(session, undefined, 'DELETE'),
  };
}

export const browsers = [
  {
    name: 'Firefox',
    needs: 'firefox-esr',
    present: which('firefox-esr', 'firefox'),
    start: startFirefox,
  },
  {
    name: 'WebKit',
    needs: 'webkit2gtk-driver xvfb xauth',
    present: which('WebKitWebDriver') && which('xvfb-run'),
    start: startWebKit,
  },
];
