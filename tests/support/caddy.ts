import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { freePort, PROJECT } from './process.ts';
import { scratchFolder } from './scratch.ts';

export function hasCaddy(): boolean {
  const isInstalled = spawnSync('caddy', ['version']).status === 0;
  if (!isInstalled) console.warn('Caddy is not installed, so deploy/Caddyfile goes untested.');
  return isInstalled;
}

/** Runs `deploy/Caddyfile` on loopback until the test ends. Its certificate comes from an authority of its own. */
export async function startCaddy(name: string, upstream: number): Promise<{ port: number; log(): string }> {
  const folder = scratchFolder();
  const port = await freePort();
  const local = ['local_certs', 'skip_install_trust', 'admin off', 'auto_https disable_redirects'];
  const config = readFileSync(join(PROJECT, 'deploy/Caddyfile'), 'utf8')
    .replace(/^\{$/m, ['{', ...local, `https_port ${port}`].join('\n'))
    .replace(/^example\.org \{$/m, `${name} {\nbind 127.0.0.1`)
    .replace(':2567', `:${upstream}`);
  writeFileSync(join(folder, 'Caddyfile'), config);
  const env = { PATH: process.env.PATH, HOME: folder };
  const child = spawn('caddy', ['run'], { cwd: folder, env });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  let log = '';
  child.stderr.on('data', (text) => {
    log += text;
  });
  await expect.poll(() => log).toContain('certificate obtained successfully');
  return { port, log: () => log };
}
