import type { CDPSession, Page } from 'playwright-core';
import type { LiveTable } from '../../client/net/table.ts';
import type { Scene } from '../../client/table/scene-api.ts';
import type { Point } from '../../schema/geometry.ts';
import type { Spot } from '../../schema/protocol.ts';

/** What the page shows to tests. */
export type Exposed = { baize?: { scene?: Scene | null; table: LiveTable } };

/** An id as `Scene.locate` takes it, a place in an area, or a point of the viewport. */
export type Place = string | Spot | Point;

/** Waits until the scene is there and nothing on it moves. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(() => (window as Exposed).baize?.scene?.isSettled);
}

/** Waits for the place to be on the table, and gives its middle. */
export async function pointOf(page: Page, place: Place): Promise<Point> {
  if (typeof place !== 'string' && 'x' in place) return place;
  const handle = await page.waitForFunction((wanted) => {
    const scene = (window as Exposed).baize?.scene;
    if (typeof wanted !== 'string') return scene?.locateSpot(wanted);
    const rect = scene?.locate(wanted);
    return rect && { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
  }, place);
  const point = await handle.jsonValue();
  if (!point) throw new Error(`${JSON.stringify(place)} is not on the table`);
  return point;
}

/** A mouse, or a finger whose touches go through the browser's own input path. */
export class Pointer {
  readonly page: Page;
  readonly #touch: CDPSession | null;
  #at: Point = { x: 0, y: 0 };
  #second: Point | null = null;
  /** Events carry their own times, so that a busy machine cannot make two taps too slow for a double tap. */
  #clock = 0;

  private constructor(page: Page, touch: CDPSession | null) {
    this.page = page;
    this.#touch = touch;
  }

  static mouse(page: Page): Pointer {
    return new Pointer(page, null);
  }

  /** The page's context needs `hasTouch`. */
  static async finger(page: Page): Promise<Pointer> {
    return new Pointer(page, await page.context().newCDPSession(page));
  }

  async down(place: Place): Promise<void> {
    this.#at = await pointOf(this.page, place);
    if (this.#touch) return this.#send('touchStart');
    await this.page.mouse.move(this.#at.x, this.#at.y);
    await this.page.mouse.down();
  }

  async moveTo(place: Place, steps = 3): Promise<void> {
    const [from, to] = [this.#at, await pointOf(this.page, place)];
    for (let step = 1; step <= steps; step++) {
      this.#at = { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps };
      await (this.#touch ? this.#send('touchMove') : this.page.mouse.move(this.#at.x, this.#at.y));
    }
  }

  up(): Promise<void> {
    this.#second = null;
    return this.#touch ? this.#send('touchEnd') : this.page.mouse.up();
  }

  /** Presses and starts to move in one go, so that a slow machine cannot turn the press into a hold. */
  async pickUp(place: Place): Promise<void> {
    const at = await pointOf(this.page, place);
    const nudged = { x: at.x, y: at.y - 12 };
    this.#at = at;
    if (!this.#touch) await this.page.mouse.move(at.x, at.y);
    const pressed = this.#touch ? this.#send('touchStart') : this.page.mouse.down();
    this.#at = this.#touch ? { x: at.x, y: at.y - 20 } : nudged;
    await Promise.all([pressed, this.#touch ? this.#send('touchMove') : this.page.mouse.move(nudged.x, nudged.y)]);
  }

  async drag(from: Place, to: Place): Promise<void> {
    await this.pickUp(from);
    await this.moveTo(to);
    await this.up();
  }

  /** A single tap, which never makes a double tap with the one before. */
  async tap(place: Place): Promise<void> {
    await this.#taps(place, 1);
  }

  async doubleTap(place: Place): Promise<void> {
    await this.#taps(place, 2);
  }

  /** Opens the menu, with a right click or by holding a finger down until a menu or dialog shows. */
  async hold(place: Place): Promise<void> {
    const { x, y } = await pointOf(this.page, place);
    if (!this.#touch) return this.page.mouse.click(x, y, { button: 'right' });
    await this.down({ x, y });
    await this.page.locator('[role=menu]:visible, dialog[open]').first().waitFor();
    await this.up();
  }

  /** Puts another finger down beside the first, or moves it. */
  async secondFinger(point: Point): Promise<void> {
    const type = this.#second ? 'touchMove' : 'touchStart';
    this.#second = point;
    await this.#send(type);
  }

  /** The browser takes the touch away, as it does for a system gesture. */
  cancel(): Promise<void> {
    this.#second = null;
    return this.#send('touchCancel');
  }

  async #taps(place: Place, count: number): Promise<void> {
    this.#at = await pointOf(this.page, place);
    const session = this.#touch ?? (await this.page.context().newCDPSession(this.page));
    if (!this.#touch) await this.page.mouse.move(this.#at.x, this.#at.y);
    this.#clock = Math.max(this.#clock + 0.5, Date.now() / 1000);
    const events = Array.from({ length: count * 2 }, (_, index) => {
      const [isDown, timestamp] = [index % 2 === 0, this.#clock + index * 0.02];
      if (this.#touch) return this.#send(isDown ? 'touchStart' : 'touchEnd', timestamp);
      const type = isDown ? 'mousePressed' : 'mouseReleased';
      return session.send('Input.dispatchMouseEvent', { type, ...this.#at, button: 'left', clickCount: 1, timestamp });
    });
    await Promise.all(events);
    if (!this.#touch) await session.detach();
  }

  async #send(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', timestamp?: number): Promise<void> {
    if (!this.#touch) throw new Error('A mouse has no touches');
    const fingers = [{ ...this.#at, id: 0 }, ...(this.#second ? [{ ...this.#second, id: 1 }] : [])];
    const touchPoints = type === 'touchEnd' || type === 'touchCancel' ? [] : fingers;
    await this.#touch.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
}

/** What a card or pile shows on this page: a kind, or `back`. */
export function showing(page: Page, id: string): Promise<string | null | undefined> {
  return page.evaluate((wanted) => (window as Exposed).baize?.scene?.showing(wanted), id);
}

/** Where a card or pile is drawn at this moment, in whole pixels, which in a drag is not where it lies. */
export async function drawnAt(page: Page, id: string): Promise<Point | undefined> {
  const point = await page.evaluate((wanted) => (window as Exposed).baize?.scene?.drawnAt(wanted), id);
  return point ? { x: Math.round(point.x), y: Math.round(point.y) } : undefined;
}

/** How far from a place the object is drawn, in pixels. */
export async function gapBetween(page: Page, id: string, place: Place): Promise<number> {
  const [drawn, wanted] = await Promise.all([drawnAt(page, id), pointOf(page, place)]);
  return drawn ? Math.hypot(drawn.x - wanted.x, drawn.y - wanted.y) : Number.POSITIVE_INFINITY;
}

/** A point of an object away from its middle, as a finger lands: by parts of its width and height. */
export async function offCenter(page: Page, id: string, across = 0.27, down = -0.22): Promise<Point> {
  await pointOf(page, id);
  await settled(page);
  const rect = await page.evaluate((wanted) => (window as Exposed).baize?.scene?.locate(wanted), id);
  if (!rect) throw new Error(`${id} is not on the table`);
  return { x: rect.x + rect.width * (0.5 + across), y: rect.y + rect.height * (0.5 + down) };
}
