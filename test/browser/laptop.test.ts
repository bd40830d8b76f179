import { execFile, execFileSync } from 'node:child_process';
import { get } from 'node:http';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { browserTest, CHROMEBOOK, NO_WEBGL, useBrowser } from '../support/browser.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

const [LAPTOP, PHONE] = ['10.213.77.1', '10.213.77.2'];
const isRoot = process.getuid?.() === 0;
const canMakeNetworks = process.platform === 'linux' && (isRoot || process.env.CI !== undefined);
const asRoot = (words) => (isRoot ? ['ip', words] : ['sudo', ['ip', ...words]]);

/** Makes a network namespace that stands for a phone on the laptop's Wi-Fi. It returns a function that sends its requests. */
function phoneOnWifi() {
  const name = `wild${process.pid}`;
  const ip = (words) => execFileSync(...asRoot(words.split(' ')));
  ip(`netns add ${name}`);
  onTestFinished(() => void ip(`netns delete ${name}`));
  ip(`link add ${name} type veth peer name wifi netns ${name}`);
  ip(`address add ${LAPTOP}/30 dev ${name}`);
  // An IPv6 address would arrive a moment later, and Chromium drops its requests whenever the network changes.
  ip(`link set ${name} addrgenmode none`);
  ip(`link set ${name} up`);
  ip(`-n ${name} address add ${PHONE}/30 dev wifi`);
  ip(`-n ${name} link set wifi up`);
  return async (method, url) => {
    const script = `fetch('${url}', { method: '${method}' }).then(({ status }) => console.log(status))`;
    return Number(
      (await promisify(execFile)(...asRoot(['netns', 'exec', name, process.execPath, '-e', script]))).stdout,
    );
  };
}

browserTest.skipIf(!canMakeNetworks)(
  'the check confirms a phone, which cannot stop the server, and the teacher can',
  async () => {
    const phone = phoneOnWifi();
    const stopLaptop = vi.fn();
    const site = await serve({ host: '0.0.0.0', stopLaptop });
    const address = `http://${LAPTOP}:${site.port}`;
    expect(await phone('GET', `${address}/check`)).toBe(200);
    const teacher = await open(site, `${site.url}/teacher`, CHROMEBOOK);
    await teacher.press('Check that a phone can connect');
    await teacher.sees('Waiting for a phone');
    await teacher.unfold('What to try if it does not open');
    await teacher.expectAccessible('the check');
    await (await open(site, `${site.url}/check`)).sees('This is the computer that runs Wildlife');
    await teacher.sees('Waiting for a phone');

    expect(await phone('POST', `${address}/api/laptop/check`)).toBe(200);
    await teacher.sees(`Another device got through at ${address}.`);
    expect((await site.join('main')).view.address).toBe(address);
    expect([await phone('GET', `${address}/api/laptop`), await phone('POST', `${address}/api/laptop/stop`)]).toEqual([
      404, 404,
    ]);
    expect(stopLaptop).not.toHaveBeenCalled();
    await teacher.press('Stop Wildlife', 'Yes, do it');
    await teacher.sees('Wildlife has stopped');
    expect(stopLaptop).toHaveBeenCalledOnce();
  },
);

test('another site cannot stop it, and a server that is not on a laptop has none of this', async () => {
  const site = await serve({ stopLaptop: vi.fn() });
  const rebound = await new Promise((resolve) =>
    get(`${site.url}/api/laptop`, { headers: { host: 'other.test' } }, resolve),
  );
  const posted = await site.fetch('/api/laptop/stop', { method: 'POST', headers: { origin: 'http://other.test' } });
  const hosted = await (await serve()).fetch('/api/laptop/stop', { method: 'POST' });
  expect([rebound.resume().statusCode, posted.status, hosted.status]).toEqual([404, 403, 404]);
});
