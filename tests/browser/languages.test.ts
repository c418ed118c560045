import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { connect } from '../../client/net/index.ts';
import { LANGUAGES } from '../../locales/index.ts';
import { translate } from '../../locales/translate.ts';
import { render } from '../../schema/text.ts';
import { choose, PHONE, PLAIN, press, useSite, viewWhen } from '../support/browser.ts';
import { must, until } from '../support/players.ts';

const site = useSite({ seed: 'languages' });

const READ = ['ko', 'ja'] as const;

/** Games whose clock starts only after the first move. */
const AGAINST_THE_CLOCK = ['cheat'];

const isUnderWay = ({ offers, countdowns, result }) => offers.length > 0 || countdowns.length > 0 || result;

/** Names that are the same in every language. */
const PROPER_NAMES = /\b(Baize|baize serve|English|Enter|Tab|Shift|Esc)\b|http\S+/g;

/** Every word of three or more Latin letters that the page shows or reads aloud, but for codes in capitals. */
async function englishOn(page: Page): Promise<string[]> {
  const texts = await page.evaluate(() => {
    const attributes = ['aria-label', 'aria-description', 'title', 'placeholder', 'alt'];
    const said = [...document.querySelectorAll('body *:not(noscript)')].flatMap((element) => [
      ...attributes.map((name) => element.getAttribute(name)),
      ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.textContent),
    ]);
    // The canvas and the menus of cards take their words from the view.
    const { areas = [], offers = [], hud = [], log = [], countdowns = [] } = window.baize?.table.view ?? {};
    const drawn = [...areas, ...offers, ...hud, ...log, ...countdowns];
    return [document.title, ...said, ...drawn.flatMap((each) => [each.name, each.label, each.value, each.message])];
  });
  const words = texts.filter(Boolean).join('\n').replace(PROPER_NAMES, '');
  return [...new Set(words.match(/[A-Za-z][a-z]{2,}/g))];
}

/** A page in one language, and what a test does with it. */
async function readerOf(language, path: string, token?: string) {
  const page = await site.visit(path, { locale: language, token, ...PLAIN });
  const say = (phrase, ...values) => translate(language, phrase, ...values);
  /** Waits for a button of the screen, and then reads all of it. */
  const read = async (screen: string, button: string): Promise<void> => {
    await page
      .getByRole('button', { name: say(button), exact: true })
      .last()
      .waitFor();
    expect.soft(await englishOn(page), `${screen}, in ${language}`).toEqual([]);
  };
  const readDialog = async (screen: string): Promise<void> => {
    await read(screen, 'common.close');
    await press(page, say('common.close'));
  };
  return { language, page, say, read, readDialog };
}

/** As a link in the page does. Loading the page again for each game would take most of the test's time. */
function follow(page: Page, path: string): Promise<void> {
  return page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
}

test.each(READ)('a reader of %s fetches no other language, and meets no English around the table', async (language) => {
  const { page, say, read, readDialog } = await readerOf(language, 'lobby');
  await read('the lobby', 'lobby.logIn');
  await follow(page, '/');
  await page.locator('.game-tile').first().waitFor();
  await read('home', 'common.openTable');
  await press(page, say('common.openTable'));
  for (const item of ['invite', 'people', 'rename', 'hostSettings', 'preferences', 'sharedScreen', 'shortcuts']) {
    await press(page, say('table.menu'));
    await choose(page, say(`label.${item}`));
    await page.getByRole('menu').waitFor({ state: 'detached' });
    await readDialog(item);
  }
  const paths = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(LANGUAGES.filter((each) => paths.some((path) => path.includes(`/assets/${each}-`)))).toEqual([language]);
});

test('no game shows English to a reader of another language, from its rules to its replay', async () => {
  const player = await connect(site.server.url, { name: '하늘', language: 'ko' });
  const readers = await Promise.all(READ.map((language) => readerOf(language, '', player.token)));
  const everyone = (act) => Promise.all(readers.map(act));
  const playingOut = [];

  for (const { id, name, isDropIn, presets, translations } of await player.games()) {
    const shortest = { ...('one-deal' in presets && { preset: 'one-deal' }), ...(!isDropIn && { bot: 'random' }) };
    const table = await player.create({ game: id, ...shortest });
    await everyone(async ({ language, page, say, read, readDialog }) => {
      await follow(page, `/t/${table.code}`);
      await page.waitForFunction((code) => window.baize?.table.code === code, table.code);
      await read(`${id}, on arrival`, 'table.menu');
      await press(page, say('table.menu'));
      await choose(page, say('label.rules'));
      await page.getByRole('dialog', { name: say('game.rulesOf', render(name, { language, translations })) }).waitFor();
      await readDialog(`the rules of ${id}`);
    });
    if (!isDropIn) {
      await must(table, { type: 'start' });
      await until(table, isUnderWay);
      await everyone(({ page, read }) => viewWhen(page, isUnderWay).then(() => read(`${id}, in play`, 'table.menu')));
    }
    // A game against the clock takes minutes to end. In any other, a bot takes the seat and plays it out.
    if (!isDropIn && !AGAINST_THE_CLOCK.includes(id) && table.view.countdowns.length === 0) {
      await must(table, { type: 'stand' });
      playingOut.push({ id, table });
    } else await table.leave();
  }

  // The games play out side by side, since their tricks lie for a moment of real time.
  for (const { id, table } of playingOut) {
    await everyone(async ({ page, say, read }) => {
      await follow(page, `/t/${table.code}?watch`);
      await page.waitForFunction((code) => window.baize?.table.code === code, table.code);
      await page.getByRole('region', { name: say('table.result') }).waitFor();
      await read(`the result of ${id}`, 'table.menu');
      await follow(page, `/t/${table.code}?replay`);
      await read(`the replay of ${id}`, 'replay.forward');
    });
    await table.leave();
  }
}, 300_000);

test('a page whose words do not arrive says so, and can be tried again', async () => {
  const page = await site.visit('', { ...PHONE, locale: 'ko' });
  await page.locator('.game-tile').first().waitFor();
  await page.route('**/assets/ko-*', (route) => route.abort(), { times: 1 });
  await page.reload();
  await press(page, translate('ko', 'common.retry'));
  await page.getByRole('button', { name: translate('ko', 'common.openTable'), exact: true }).waitFor();
});
