import { html } from 'hono/html';
import { translate } from '../../locales/translate.ts';
import type { GameInfo } from '../../schema/api.ts';
import { RATES } from '../../schema/limits.ts';
import { render } from '../../schema/text.ts';
import { readCode } from '../room/codes.ts';
import { addressOf, type Call, languageOf } from './request.ts';
import type { Services } from './services.ts';

/** It tells a right code from a wrong one, so an address that has tried too many wrong ones is told nothing. */
async function gameAt(call: Call, typed: string, { db, plugins, limits }: Services): Promise<GameInfo | undefined> {
  const seats = db
    .selectFrom('seats')
    .select('game')
    .where('code', '=', readCode(typed) ?? '');
  // The page loads while the database is away, and waits for it.
  const seat = await seats
    .limit(1)
    .executeTakeFirst()
    .catch(() => undefined);
  const guesses = limits.bucket(RATES.wrongPreviews, addressOf(call));
  if (guesses.isEmpty) return undefined;
  if (!seat) guesses.take();
  return seat && plugins.get(seat.game)?.info;
}

/** The Open Graph tags from which a chat app draws a pasted link. An invite's name its game, and nothing else of the table. */
export async function previewTags(call: Call, services: Services): Promise<string> {
  const language = languageOf(call);
  const [, code] = /^\/t\/([^/]+)/.exec(call.req.path) ?? [];
  const game = code === undefined ? undefined : await gameAt(call, code, services);
  const reader = { language, translations: game?.translations };
  const title = game ? translate(language, 'preview.invite', render(game.name, reader)) : 'Baize';
  const description = game?.summary ? render(game.summary, reader) : translate(language, 'preview.about');
  return html`<meta property="og:type" content="website">
    <meta property="og:site_name" content="Baize">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    <meta property="og:image" content="${services.access.pageUrlFor(call.env.incoming)}preview.jpg">
    <meta name="twitter:card" content="summary_large_image">`;
}
