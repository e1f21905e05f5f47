import { chromeLauncher } from '@web/test-runner-chrome';
import { CHROMIUM_FLAGS, findChromium } from '../../support/browsers.js';
import { settings } from './settings.js';

export default {
  ...settings,
  browsers: [
    chromeLauncher({
      launchOptions: { executablePath: await findChromium(), args: CHROMIUM_FLAGS },
    }),
  ],
};
