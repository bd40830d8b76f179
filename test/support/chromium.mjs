import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((name) =>
    join(process.env[name] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
];
const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));

export const browserPath = process.env.CHROME_PATH || [...onPath, ...USUAL_PLACES].find(existsSync);

export const HOW_TO_GET_ONE =
  'No Chrome or Chromium was found. Install one (on Debian: apt install chromium), or set CHROME_PATH to its program.';

/** A plain-http host name, which unlike localhost is not a secure context, as in a real classroom. */
export const CLASSROOM_HOST = 'classroom.test';

/** Each way of drawing the board, with the arguments that make Chromium use it. */
export const RENDERERS = [
  ['WebGL', []],
  ['no WebGL', ['--disable-3d-apis']],
];

export function launch(...args) {
  const quiet = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];
  const resolver = `--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`;
  return chromium.launch({
    executablePath: browserPath,
    args: [...quiet, resolver, '--enable-unsafe-swiftshader', ...args],
  });
}
