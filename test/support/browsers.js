import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import {
  Browser,
  computeSystemExecutablePath,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from '@puppeteer/browsers';

const isRoot = process.getuid?.() === 0;
const cacheDir = join(homedir(), '.cache', 'diamond-puzzle');

export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // Chromium will not start as root with its sandbox on.
  ...(isRoot ? ['--no-sandbox'] : []),
];

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

function aptInstall(...packages) {
  if (!isRoot || !onPath('apt-get')) return false;
  console.error(`Installing ${packages.join(', ')} with apt.`);
  const options = { stdio: ['ignore', 'ignore', 'inherit'] };
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync('apt-get', ['update'], options);
  const args = ['install', '-y', '--no-install-recommends', ...packages];
  return spawnSync('apt-get', args, { ...options, env }).status === 0;
}

async function installedChromium() {
  const found = onPath('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser');
  if (found) return found;
  try {
    return computeSystemExecutablePath({ browser: Browser.CHROME, channel: 'stable' });
  } catch {
    return (await getInstalledBrowsers({ cacheDir }))[0]?.executablePath;
  }
}

async function downloadChromium() {
  console.error(`Downloading Chrome for Testing into ${cacheDir}.`);
  try {
    const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
    return (await install({ browser: Browser.CHROME, buildId, cacheDir })).executablePath;
  } catch (cause) {
    throw new Error('The download failed. Install Chromium or Chrome, or set CHROME_PATH.', {
      cause,
    });
  }
}

/** The path of a Chromium, which is installed first if the machine has none. */
export async function findChromium() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);
  const found = chosen || (await installedChromium());
  if (found) return found;
  console.error('No Chromium or Chrome was found.');
  return (aptInstall('chromium') && onPath('chromium')) || downloadChromium();
}

function findOrInstall(names, ...packages) {
  const found = onPath(...names) ?? (aptInstall(...packages) && onPath(...names));
  if (found) return found;
  throw new Error(`${names[0]} was not found. On Debian: apt install ${packages.join(' ')}`);
}

export function findFirefox() {
  return process.env.FIREFOX_PATH || findOrInstall(['firefox-esr', 'firefox'], 'firefox-esr');
}

export function findWebKit() {
  return {
    driver: findOrInstall(['WebKitWebDriver'], 'webkit2gtk-driver'),
    xvfb: findOrInstall(['Xvfb'], 'xvfb'),
  };
}

export async function launchChromium(flags = []) {
  const { launch } = await import('puppeteer-core');
  return launch({ executablePath: await findChromium(), args: [...CHROMIUM_FLAGS, ...flags] });
}
