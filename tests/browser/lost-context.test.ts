import { expect, test } from 'vitest';
import { useSite } from '../support/browser.ts';
import { seatAll } from '../support/players.ts';
import { settled } from '../support/scene.ts';

const site = useSite();

test('a graphics context that comes back keeps the canvas, and one that does not gives the simple table', async () => {
  const [ann] = await seatAll(site.server.url, ['Ann']);
  const page = await site.visit(`t/${ann.code}`);
  await settled(page);
  await page.clock.install();
  const lose = (isForGood: boolean) =>
    page.evaluate(async (staysLost) => {
      const canvas = document.querySelector('.canvas-table canvas');
      const loser = (canvas.getContext('webgl2') ?? canvas.getContext('webgl')).getExtension('WEBGL_lose_context');
      // Pixi asks for it back by this very object.
      if (staysLost) loser.restoreContext = () => {};
      const event = staysLost ? 'webglcontextlost' : 'webglcontextrestored';
      const happened = new Promise((resolve) => canvas.addEventListener(event, resolve));
      loser.loseContext();
      await happened;
    }, isForGood);

  await lose(false);
  await page.clock.fastForward(4000);
  expect(await page.locator('.canvas-table canvas').count()).toBe(1);
  await lose(true);
  await page.clock.fastForward(3000);
  await page.locator('.table-screen.plain').waitFor();
});
