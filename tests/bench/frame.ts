import type { Browser } from 'playwright-core';
import { connect } from '../../client/net/index.ts';
import { type Exposed, Pointer, settled } from '../support/scene.ts';

export interface FrameCost {
  cards: number;
  /** Frames drawn during the drag. */
  frames: number;
  /** All of the page's script for each of them, by Chromium's own count. */
  scriptMilliseconds: number;
  /** Frames drawn, and animation frames asked for by anything on the page, while nobody touched the table. */
  idleFrames: number;
}

const CARDS = 500;
const COLUMNS = 25;
const STEPS = 120;
const IDLE_TIME = 2000;

/** Drags one card over 500 loose, open ones at the server at `url`, whose rate limits must be raised. */
export async function measureFrames(browser: Browser, url: string): Promise<FrameCost> {
  const player = await connect(url, { name: 'Bench' });
  const table = await player.create({ game: 'freeform' });
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  // Without a graphics chip, one whole frame of this table takes seconds.
  context.setDefaultTimeout(180_000);
  try {
    await table.send({ type: 'addDeck', size: 52, copies: 10 });
    const [deck] = table.view.piles.toSorted((a, b) => b.count - a.count);
    for (let index = 0; deck && index < CARDS; index++) {
      const position = { x: 70 + (index % COLUMNS) * 31, y: 70 + Math.floor(index / COLUMNS) * 40 };
      const reply = await table.send({ type: 'take', id: deck.id, onto: 'table', position, isOpened: true });
      if (!reply.ok) throw new Error(reply.message);
    }
    await context.addInitScript((token) => location.host && localStorage.setItem('baize.token', token), player.token);
    const page = await context.newPage();
    await page.goto(new URL(`t/${table.code}`, url).href);
    await settled(page);
    const session = await context.newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const count = async (): Promise<{ frames: number; script: number }> => ({
      frames: await page.evaluate(() => (window as Exposed).baize?.scene?.work.frames ?? Number.NaN),
      script:
        (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')?.value ??
        Number.NaN,
    });

    const mouse = Pointer.mouse(page);
    // By their ids, since the layout moves cards that overlap as one group.
    const laid = table.view.cards.toSorted((a, b) => a.z - b.z).map(({ id }) => id);
    await mouse.pickUp(laid.at(-1) ?? '');
    await mouse.moveTo(laid[COLUMNS - 1] ?? '', 20);
    const start = await count();
    await mouse.moveTo(laid.at(-COLUMNS) ?? '', STEPS);
    const end = await count();
    if (!table.view.cards.some((card) => card.lockedBy)) throw new Error('No card was being dragged.');
    await mouse.up();
    await settled(page);

    const idleFrames = await page.evaluate(`new Promise((resolve) => {
      const ask = requestAnimationFrame;
      let asked = 0;
      window.requestAnimationFrame = (callback) => (asked++, ask(callback));
      setTimeout(() => resolve(asked), ${IDLE_TIME});
    })`);
    const frames = end.frames - start.frames;
    return {
      cards: CARDS,
      frames,
      scriptMilliseconds: ((end.script - start.script) * 1000) / frames,
      idleFrames: Number(idleFrames),
    };
  } finally {
    await context.close();
    await table.leave();
  }
}
