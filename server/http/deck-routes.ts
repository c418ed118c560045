import { Hono } from 'hono';
import { DECK_LIMITS, DECK_RATE } from '../../schema/decks.ts';
import { refuse } from '../../schema/refusal.ts';
import { deckRefusal } from '../decks/service/deck-refusal.ts';
import { pictureIdsOf } from '../decks/service/template.ts';
import { readCode } from '../room/codes.ts';
import { loadPicture, picturesHeld, releasePictures, storePictures } from '../store/pictures.ts';
import { answerOnce } from './idempotency.ts';
import { addressOf, type Call, type Env, personOf, type Routes } from './request.ts';
import type { Services } from './services.ts';
import { templateRoutes } from './template-routes.ts';
import { choicesOf, Uploads } from './uploads.ts';

/** Importing decks and the felt, their pictures, and templates. */
export function deckRoutes(services: Services): Routes {
  const { db, tables, limits } = services;
  const uploads = new Uploads();

  /** Refuses whoever may not add a deck to the table, before their upload is read. */
  async function importer(call: Call): Promise<{ code: string; player: string }> {
    const { id: player } = await personOf(call, services);
    limits.spend(DECK_RATE, addressOf(call));
    const code = readCode(call.req.param('code') ?? '') ?? refuse('no-such-table');
    await tables.template(code, player);
    return { code, player };
  }

  /** The pictures of decks that were put away stay, for undo, until their room is needed. */
  async function makeRoom(call: Call, code: string, inUse: readonly string[], bytes: number): Promise<void> {
    const held = await picturesHeld(db, code);
    const fits = (ids: readonly string[]): boolean =>
      ids.reduce((sum, id) => sum + (held.get(id) ?? 0), bytes) <= DECK_LIMITS.tablePictureBytes;
    if (fits([...held.keys()])) return;
    if (!fits(inUse)) throw deckRefusal('pictures-full', choicesOf(call), DECK_LIMITS.tablePictureBytes / 1e6);
    await releasePictures(
      db,
      code,
      [...held.keys()].filter((id) => !inUse.includes(id)),
    );
  }

  /** Reads an upload, and puts it on the table with its pictures. */
  async function add(task: 'import' | 'felt', call: Call): Promise<Response> {
    const { code, player } = await importer(call);
    const { contents, pictures } = await uploads.read(task, call, player);
    const bytes = [...pictures.values()].reduce((sum, picture) => sum + picture.length, 0);
    await makeRoom(call, code, pictureIdsOf((await tables.template(code, player)).contents), bytes);
    try {
      // First, since every browser asks for a picture once, as soon as it hears of the deck.
      await storePictures(db, code, pictures);
      await tables.addContents(code, player, contents);
    } catch (error) {
      await releasePictures(db, code, [...pictures.keys()]);
      throw error;
    }
    return call.json({ ok: true });
  }

  return new Hono<Env>()
    .post('/tables/:code/decks/preview', async (call) => {
      const { player } = await importer(call);
      return call.json(await uploads.read('preview', call, player));
    })
    .post('/tables/:code/decks', answerOnce(services), (call) => add('import', call))
    .post('/tables/:code/felt', (call) => add('felt', call))
    .get('/pictures/:id', async (call) => {
      const bytes = (await loadPicture(db, call.req.param('id'))) ?? refuse('not-found');
      return call.body(bytes, 200, {
        'content-type': 'image/webp',
        'x-content-type-options': 'nosniff',
        'cache-control': 'private, max-age=31536000, immutable',
      });
    })
    .route('/', templateRoutes(services, uploads));
}
