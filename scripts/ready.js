// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work on a fresh clone.
// It is JavaScript because it runs before anything that could run TypeScript is installed.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['locales', 'schema', 'server', 'client', 'examples', 'scripts'];

/** @param {string} path @returns {number} */
function changedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** @param {string} folder @returns {number} */
function latestIn(folder) {
  return Math.max(...readdirSync(folder, { recursive: true }).map((file) => changedAt(join(folder, String(file)))));
}

const installedAt = changedAt('node_modules/.package-lock.json');
if (!existsSync('node_modules/vite') || (installedAt > 0 && installedAt < changedAt('package-lock.json'))) {
  execSync('npm ci --include=dev', { stdio: 'inherit' });
}
if (changedAt('dist/page/index.html') < Math.max(...SOURCES.map(latestIn)))
  execSync('npm run build', { stdio: 'inherit' });
