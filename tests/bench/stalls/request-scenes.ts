import { randomBytes } from 'node:crypto';
import { request as httpRequest } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { request } from '../../../client/net/http.ts';
import { DECK_LIMITS, type DeckPreview, type TemplateSummary } from '../../../schema/decks.ts';
import { LIMITS } from '../../../schema/limits.ts';
import { openSqlite } from '../../../server/store/sqlite.ts';
import { addCrowd } from '../../support/lobby-crowd.ts';
import { must } from '../baize.ts';
import { type Scene, times } from './site.ts';

/** Noise does not compress, so this many come to most of what a table may store. */
const PICTURES = 120;

function formOf(files: Record<string, string | Uint8Array>): FormData {
  const form = new FormData();
  for (const [name, content] of Object.entries(files)) form.append('file', new Blob([content]), name);
  return form;
}

function sheetOf(cards: number, textLength: number, pictures = 0): string {
  const line = (_: unknown, card: number): string =>
    `Card ${card},1,${'word '.repeat(textLength / 5)}${card},${card < pictures ? `${card}.jpg` : ''}`;
  return `name,count,text,picture\n${Array.from({ length: cards }, line).join('\n')}`;
}

function noise(): Promise<Buffer> {
  const raw = { width: 600, height: 720, channels: 3 } as const;
  return sharp(randomBytes(raw.width * raw.height * raw.channels), { raw })
    .jpeg({ quality: 85 })
    .toBuffer();
}

export const importing: Scene = async (site) => {
  const player = await site.player();
  const table = await site.enter(player, { game: 'freeform' });
  await must(table, { type: 'remove', id: table.view.piles[0]?.id ?? '' });
  const pictures = Object.fromEntries(await times(PICTURES, async (card) => [`${card}.jpg`, await noise()]));
  const deck = formOf({ 'deck.csv': sheetOf(LIMITS.cards, 700, PICTURES), ...pictures });
  const post = <Answer>(path: string, body: unknown): Promise<Answer> => request<Answer>(player, 'POST', path, body);
  let id = '';
  let file = new Blob();
  return {
    'Previewing 10,000 cards in 3.7 MB': async () => {
      const sheet = formOf({ 'deck.csv': sheetOf(DECK_LIMITS.cards, 350) });
      const { error } = await post<DeckPreview>(`tables/${table.code}/decks/preview`, sheet);
      if (error) throw new Error(error);
    },
    'Importing 1,200 cards with 0.9 MB of text and 120 pictures': () => post(`tables/${table.code}/decks`, deck),
    'Joining that table': async () => site.enter(await site.player(), table.code),
    'Saving it as a template': async () => {
      ({ id } = await post<TemplateSummary>('templates', { table: table.code, name: 'Large' }));
    },
    'Downloading the template': async () => {
      const headers = { authorization: `Bearer ${player.token}` };
      file = await (await fetch(`${player.url}api/templates/${id}/file`, { headers })).blob();
      return `${Math.round(file.size / 1e6)} MB`;
    },
    'Uploading the template': () => post('templates/file', file),
    'Making a table from the template': () => post(`templates/${id}/tables`, {}),
    'Deleting the table and the template': async () => {
      await must(table, { type: 'deleteTable' });
      await request(player, 'DELETE', `templates/${id}`);
    },
  };
};

export const stalledUploads: Scene = async (site) => {
  const [staller, other] = [await site.player(), await site.player()];
  const stalled = await site.enter(staller, { game: 'freeform' });
  const table = await site.enter(other, { game: 'freeform' });
  return {
    'Twelve stalled uploads, and another player’s import': async () => {
      const headers = { authorization: `Bearer ${staller.token}`, 'content-length': 1_000_000 };
      const uploads = Array.from({ length: DECK_LIMITS.uploads }, () =>
        httpRequest(`${staller.url}api/tables/${stalled.code}/decks`, { method: 'POST', headers }),
      );
      // Each ends in an error, when it is refused or cut off below.
      for (const upload of uploads) upload.on('error', () => {}).write('-');
      await sleep(1000);
      const remark = await request(other, 'POST', `tables/${table.code}/decks`, formOf({ 'deck.txt': '2 Imp' })).then(
        () => 'imported',
        () => '**refused**',
      );
      for (const upload of uploads) upload.destroy();
      return remark;
    },
  };
};

export const accounts: Scene = async (site) => {
  await site.restart(async (data) => {
    const db = await openSqlite(data);
    await addCrowd(db, 10_000, 100_000).finally(() => db.destroy());
  });
  const credentials = { id: 'ann', password: 'correct horse battery' };
  const player = await site.player();
  await request(player, 'POST', 'account', credentials);
  const guests = await times(16, () => site.player());
  return {
    '16 log-ins at once': () => times(16, (at) => request(guests[at] ?? player, 'POST', 'account/login', credentials)),
    'The last page of a ranking of 10,000, 100 times at once': () =>
      times(100, () => request(player, 'GET', 'ranking?page=500')),
  };
};
