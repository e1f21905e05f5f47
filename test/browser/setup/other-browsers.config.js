import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteerCore from 'puppeteer-core';
import { findFirefox } from '../../support/browsers.js';
import { settings } from './settings.js';
import { webKitLauncher } from './webkit.js';

const launchOptions = { browser: 'firefox', executablePath: findFirefox() };
const firefox = Object.assign(chromeLauncher({ puppeteerCore, launchOptions }), {
  name: 'Firefox',
});

export default { ...settings, concurrentBrowsers: 1, browsers: [firefox, webKitLauncher()] };
