import type { Page } from 'playwright-core';
import { choose, viewOf } from './browser.ts';
import { type Place, Pointer, settled } from './scene.ts';

/** One player's way through the hold menus. It remembers which items it was shown and never used. */
export class MenuTour {
  readonly page: Page;
  readonly pointer: Pointer;
  readonly #shown = new Set<string>();
  readonly #used = new Set<string>();

  private constructor(pointer: Pointer) {
    this.page = pointer.page;
    this.pointer = pointer;
  }

  static async of(page: Page): Promise<MenuTour> {
    await viewOf(page);
    const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
    return new MenuTour(hasTouch ? await Pointer.finger(page) : Pointer.mouse(page));
  }

  /** The items that any of these players was shown, and none of them used. */
  static unused(...tours: MenuTour[]): string[] {
    const shown = new Set(tours.flatMap((tour) => [...tour.#shown]));
    return [...shown].filter((label) => !tours.some((tour) => tour.#used.has(label)));
  }

  /** Holds a place, and chooses from its menu and from any that follow. */
  async hold(place: Place, label: string, ...further: (string | RegExp)[]): Promise<void> {
    await this.page.locator('dialog').waitFor({ state: 'detached' });
    await settled(this.page);
    await this.pointer.hold(place);
    await this.choose(label, ...further);
  }

  async choose(label: string, ...further: (string | RegExp)[]): Promise<void> {
    await this.page.getByRole('menu').waitFor();
    for (const shown of await this.page.locator('[role=menuitem] .grow').allTextContents()) this.#shown.add(shown);
    for (const each of [label, ...further]) this.#used.add(String(each));
    await choose(this.page, label, ...further);
  }
}
