// Finds Chromium for the browser tests, or installs it and says so. It never lets them be skipped.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The headless shell comes first, as it draws no window of its own and is quicker. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function onPath(names) {
  return names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
}

function installed() {
  return [...onPath(NAMES), ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

function install() {
  const canUseDebian = process.getuid?.() === 0 && onPath(['apt-get']).some(existsSync);
  const command = canUseDebian
    ? 'apt-get update -qq && apt-get install -y -qq chromium-headless-shell'
    : 'npx playwright-core install chromium';
  console.log(`No Chromium was found, so one is being installed: ${command}`);
  execSync(command, {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  return installed();
}

export default function findBrowser() {
  const path = process.env.PTU_BROWSER || installed() || install();
  if (!path || !existsSync(path))
    throw new Error('No browser was found. Set PTU_BROWSER to the path of Chromium or Chrome.');
  process.env.PTU_BROWSER = path;
}
