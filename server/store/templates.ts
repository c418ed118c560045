import { DECK_LIMITS, type TemplateSummary } from '../../schema/decks.ts';
import { refuse } from '../../schema/refusal.ts';
import { pictureIdsOf, type Template, template } from '../decks/service/template.ts';
import type { Database } from './database.ts';
import { holdPictures, releasePictures } from './pictures.ts';

declare module './database.ts' {
  interface Schema {
    /** `body` is a template as JSON, which names its own format. */
    templates: { id: string; player: string; name: string; cards: number; saved_at: number; body: string };
  }
}

/** A player's templates, the latest first. */
export function listTemplates(db: Database, player: string): Promise<TemplateSummary[]> {
  return db
    .selectFrom('templates')
    .select(['id', 'name', 'cards'])
    .where('player', '=', player)
    .orderBy('saved_at', 'desc')
    .execute();
}

export async function loadTemplate(db: Database, player: string, id: string): Promise<Template> {
  const row = await db
    .selectFrom('templates')
    .select('body')
    .where('id', '=', id)
    .where('player', '=', player)
    .executeTakeFirst();
  return row ? template.parse(JSON.parse(row.body)) : refuse('not-found');
}

/** Stores a template, which shares those of its pictures that are already stored. */
export async function storeTemplate(
  db: Database,
  player: string,
  id: string,
  saved: Template,
): Promise<TemplateSummary> {
  const summary = {
    id,
    name: saved.name,
    cards: saved.furnishing.decks.reduce((sum, deck) => sum + deck.cards.length, 0),
  };
  await db.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('templates')
      .values({ ...summary, player, saved_at: Date.now(), body: JSON.stringify(saved) })
      .execute();
    await holdPictures(transaction, id, pictureIdsOf(saved.furnishing));
  });
  return summary;
}

/** Gives one player's templates to another: the latest, as far as they have room. */
export async function moveTemplates(db: Database, from: string, to: string): Promise<void> {
  const room = Math.max(0, DECK_LIMITS.templates - (await listTemplates(db, to)).length);
  const ids = (await listTemplates(db, from)).slice(0, room).map(({ id }) => id);
  if (ids.length > 0) await db.updateTable('templates').set({ player: to }).where('id', 'in', ids).execute();
}

/** Deletes one of a player's templates, or all of them. Call it within a transaction. */
export async function eraseTemplates(transaction: Database, player: string, only?: string): Promise<void> {
  for (const { id } of await listTemplates(transaction, player)) {
    if (only !== undefined && id !== only) continue;
    await transaction.deleteFrom('templates').where('id', '=', id).execute();
    await releasePictures(transaction, id);
  }
}
