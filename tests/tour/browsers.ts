import { execFile, execFileSync, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished } from 'vitest';
import { freePort } from '../support/process.ts';
import { scratchFolder } from '../support/scratch.ts';

/** The little that a tour needs of a browser. Points are in the viewport. */
export interface Browser {
  open(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  move(x: number, y: number): Promise<unknown>;
  down(): Promise<unknown>;
  up(): Promise<unknown>;
  click(button: 'left' | 'right'): Promise<unknown>;
}

/** Runs a program until the test ends, when all that it started ends with it. */
function start(program: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(program, args, { detached: true, stdio: 'ignore', ...options });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    process.kill(-child.pid);
    await exited;
  });
  return child;
}

/** A screen of its own, since neither browser has WebGL without one. Gives the environment for programs on it. */
async function startScreen(): Promise<NodeJS.ProcessEnv> {
  const HOME = scratchFolder();
  const args = ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp'];
  const [number] = await once(start('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] }).stdout, 'data');
  return { PATH: process.env.PATH, HOME, DISPLAY: `:${String(number).trim()}`, LIBGL_ALWAYS_SOFTWARE: '1' };
}

export async function firefox(): Promise<Browser> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim(),
    headless: false,
    env: await startScreen(),
    defaultViewport: { width: 1000, height: 700 },
    extraPrefsFirefox: { 'webgl.force-enabled': true },
    timeout: 90_000,
  });
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    move: (x, y) => page.mouse.move(x, y),
    down: () => page.mouse.down(),
    up: () => page.mouse.up(),
    click: (button) => page.mouse.down({ button }).then(() => page.mouse.up({ button })),
  };
}

export async function webkit(): Promise<Browser> {
  const env = await startScreen();
  const port = await freePort();
  start('dbus-run-session', ['WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`], { env });
  const driver = `http://127.0.0.1:${port}`;
  await expect.poll(() => fetch(`${driver}/status`)).toMatchObject({ ok: true });
  async function post(path: string, body: object) {
    const answer = await fetch(`${driver}/${path}`, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  // The driver starts MiniBrowser with --automation.
  const { sessionId } = await post('session', { capabilities: {} });
  const evaluate = (expression: string) =>
    post(`session/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] });
  // The driver's own mouse never lets go of a right click.
  const xdotool = (...args: unknown[]) => promisify(execFile)('xdotool', args.map(String), { env });
  return {
    open: (url) => post(`session/${sessionId}/url`, { url }),
    evaluate,
    // With no window manager the window is at the screen's corner, and its toolbar is above the page.
    move: async (x, y) => xdotool('mousemove', x, y + (await evaluate('outerHeight - innerHeight'))),
    down: () => xdotool('mousedown', 1),
    up: () => xdotool('mouseup', 1),
    click: (button) => xdotool('click', button === 'left' ? 1 : 3),
  };
}
