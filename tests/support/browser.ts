import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import type { Command } from '../../schema/commands.ts';
import type { Reply, TableView } from '../../schema/view.ts';
import { launchChromium } from './chromium.ts';
import { startServer } from './server.ts';

export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

type Server = Awaited<ReturnType<typeof startServer>>;

export interface VisitOptions extends BrowserContextOptions {
  /** Comes as this player, such as one made with `connect`. */
  token?: string;
  /** What the browser already remembers, such as `{ 'plain-table': 'true' }`. */
  stored?: Record<string, string>;
}

export interface Site {
  readonly server: Server;
  readonly browser: Browser;
  /**
   * Opens a path of the server, or a whole URL, in a browser context of its own: a laptop that reads English and wants
   * no animation, unless told otherwise. It closes with the test, which fails on any page error or CSP violation.
   */
  visit(path: string, options?: VisitOptions): Promise<Page>;
}

/** Call it at the top of a test file: a server with the built page, and a Chromium, for all the file's tests. */
export function useSite(serverOptions: object = {}, chromiumArgs: string[] = []): Site {
  let server: Server;
  let browser: Browser;
  beforeAll(async () => {
    [server, browser] = await Promise.all([
      startServer({ pageDir: inject('pageDir'), ...serverOptions }),
      launchChromium(chromiumArgs),
    ]);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });
  return {
    get server() {
      return server;
    },
    get browser() {
      return browser;
    },
    visit: (path, options) => visit(browser, new URL(path, server.url).href, options),
  };
}

export async function visit(browser: Browser, url: string, options: VisitOptions = {}): Promise<Page> {
  const { token, stored = {}, ...rest } = options;
  // WebGL runs in software here, and a quarter of the pixels takes less than half the CPU.
  const usual = { ...LAPTOP, deviceScaleFactor: 0.5, locale: 'en-GB', reducedMotion: 'reduce' } as const;
  const context = await browser.newContext({ ...usual, ...rest });
  context.setDefaultTimeout(30_000);
  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(fault.error().stack || fault.error().message));
  await context.addInitScript(
    (entries) => {
      addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
        reportError(new Error(`CSP violation: ${violatedDirective} ${blockedURI}`)),
      );
      if (!location.protocol.startsWith('http') || localStorage.length > 0) return;
      for (const [key, value] of entries) localStorage.setItem(`baize.${key}`, value);
    },
    Object.entries({ ...stored, ...(token && { token }) }),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** The page's view of its table, once it has joined one. */
export async function viewOf(page: Page): Promise<TableView> {
  const view = await page.waitForFunction(() => JSON.stringify(window.baize?.table.view));
  return JSON.parse(await view.jsonValue());
}

/** Waits for the page's view to be one of which `holds` is true, and gives it. `holds` runs in Node. */
export async function viewWhen(page: Page, holds: (view: TableView) => unknown): Promise<TableView> {
  let view = await viewOf(page);
  const look = async (): Promise<boolean> => {
    view = await viewOf(page);
    return Boolean(holds(view));
  };
  await expect.poll(look, { interval: 25, message: `a view where ${holds}` }).toBe(true);
  return view;
}

/** Sends a command as the page's player, to set a scene without going through the interface. */
export async function sendFrom(page: Page, command: Command): Promise<Reply | undefined> {
  await viewOf(page);
  const reply = await page.evaluate((sent) => window.baize?.table.send(sent), command);
  expect(reply, JSON.stringify(command)).toMatchObject({ ok: true });
  return reply;
}

/** Chooses from the open menu, and then from each menu that follows. */
export async function choose(page: Page, ...labels: (string | RegExp)[]): Promise<void> {
  for (const name of labels) await page.getByRole('menuitem', { name, exact: true }).first().click();
}

/** The simple table, for a test that is not about the canvas: software WebGL is slow. */
export const PLAIN = { stored: { 'plain-table': 'true' } };

/** Presses a button by its name: in the front dialog if one is open. */
export async function press(page: Page, name: string | RegExp): Promise<void> {
  await page.getByRole('button', { name, exact: true }).last().click();
}
