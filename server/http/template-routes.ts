import { setImmediate } from 'node:timers/promises';
import { Hono } from 'hono';
import { stream } from 'hono/streaming';
import { z } from 'zod';
import { DECK_LIMITS, DECK_RATE } from '../../schema/decks.ts';
import { id, name } from '../../schema/fields.ts';
import { READY_TABLES } from '../../schema/ready-tables.ts';
import { unguessableId } from '../decks/picture-urls.ts';
import { deckRefusal } from '../decks/service/deck-refusal.ts';
import { readyTemplate } from '../decks/service/ready-tables.ts';
import { pictureIdsOf, TEMPLATE_FORMAT, type Template } from '../decks/service/template.ts';
import { holdPictures, loadPicture, storePictures } from '../store/pictures.ts';
import { eraseTemplates, listTemplates, loadTemplate, storeTemplate } from '../store/templates.ts';
import { answerOnce } from './idempotency.ts';
import { allowNewTable, typedPassword } from './password.ts';
import { addressOf, bodyOfAtMost, type Call, type Env, personOf, type Routes, readJson } from './request.ts';
import type { Services } from './services.ts';
import { choicesOf, type Uploads } from './uploads.ts';

const newTemplate = z.strictObject({ table: id, name });
const newTable = z.strictObject({ password: typedPassword });

/** A player's own templates, and the ready tables that are everyone's. */
export function templateRoutes(services: Services, uploads: Uploads): Routes {
  const { db, tables, limits } = services;

  /** The player who asks, if they have room for one more. */
  async function saver(call: Call): Promise<string> {
    const { id: player } = await personOf(call, services);
    limits.spend(DECK_RATE, addressOf(call));
    const { length } = await listTemplates(db, player);
    if (length >= DECK_LIMITS.templates)
      throw deckRefusal('too-many-templates', choicesOf(call), DECK_LIMITS.templates);
    return player;
  }

  async function templateOf(call: Call, player: string): Promise<Template> {
    const id = call.req.param('id') ?? '';
    const ready = READY_TABLES.find((each) => each === id);
    const byHand = [...services.plugins.values()].find(({ info }) => info.isDropIn);
    if (!ready || !byHand) return loadTemplate(db, player, id);
    return readyTemplate(ready, byHand.info.id, choicesOf(call).language ?? 'en');
  }

  const erase = (player: string, id: string): Promise<void> =>
    db.transaction().execute((transaction) => eraseTemplates(transaction, player, id));

  return new Hono<Env>()
    .get('/templates', async (call) => call.json(await listTemplates(db, (await personOf(call, services)).id)))
    .post('/templates', answerOnce(services), bodyOfAtMost(), async (call) => {
      const player = await saver(call);
      const { table, name } = await readJson(call, newTemplate);
      const { game, contents } = await tables.template(table, player);
      return call.json(
        await storeTemplate(db, player, unguessableId(), {
          baize: 'template',
          format: TEMPLATE_FORMAT,
          name,
          game,
          furnishing: contents,
        }),
      );
    })
    .post('/templates/file', answerOnce(services), async (call) => {
      const player = await saver(call);
      const { template, pictures } = await uploads.read('template', call, player);
      const summary = await storeTemplate(db, player, unguessableId(), template);
      await storePictures(db, summary.id, pictures).catch(async (error: unknown) => {
        await erase(player, summary.id);
        throw error;
      });
      return call.json(summary);
    })
    .get('/templates/:id/file', async (call) => {
      const template = await templateOf(call, (await personOf(call, services)).id);
      limits.spend(DECK_RATE, addressOf(call));
      call.header('content-type', 'application/json');
      // A picture at a time, since all of them as one string would hold up the tables.
      return stream(call, async (file) => {
        await file.write(`${JSON.stringify(template).slice(0, -1)},"pictures":{`);
        let comma = '';
        for (const id of pictureIdsOf(template.furnishing)) {
          await setImmediate();
          const bytes = await loadPicture(db, id);
          if (!bytes) continue;
          await file.write(`${comma}${JSON.stringify(id)}:"${bytes.toString('base64')}"`);
          comma = ',';
        }
        await file.write('}}');
      });
    })
    .post('/templates/:id/tables', answerOnce(services), bodyOfAtMost(), async (call) => {
      const host = await personOf(call, services);
      allowNewTable(call, services, (await readJson(call, newTable)).password);
      const { game, furnishing: contents } = await templateOf(call, host.id);
      const code = await tables.create(game, { setup: {}, players: [host], contents });
      await holdPictures(db, code, pictureIdsOf(contents));
      return call.json({ code });
    })
    .delete('/templates/:id', async (call) => {
      await erase((await personOf(call, services)).id, call.req.param('id'));
      return call.json({ ok: true });
    });
}
