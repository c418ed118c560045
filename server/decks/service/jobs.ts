import { readFile } from 'node:fs/promises';
import type { DeckChoices } from '../../../schema/deck-choices.ts';
import { DECK_LIMITS, type DeckPreview } from '../../../schema/decks.ts';
import { LIMITS } from '../../../schema/limits.ts';
import type { TableContents } from '../../table/contents.ts';
import { facesOf, replacePictures, sizeOf, tally } from '../deck.ts';
import type { DeckFile } from '../files.ts';
import { DeckError, ImportContext } from '../import-context.ts';
import { pictureUrl, unguessableId } from '../picture-urls.ts';
import { FELT_BOX, redraw, redrawAll, STORED_SIDES, THUMBNAIL_SIDES } from '../pictures.ts';
import { type Deck, readDeck } from '../read.ts';
import type { Template } from './template.ts';
import { readTemplateFile } from './template-file.ts';

/** A request's body in a temporary file, or the id that an earlier preview gave to the same files. */
export type Body = { path: string; type: string } | { upload: string };

interface Results {
  preview: DeckPreview;
  import: { contents: TableContents; pictures: Map<string, Uint8Array> };
  felt: Results['import'];
  template: { template: Template; pictures: Map<string, Uint8Array> };
}
export type Task = keyof Results;
export type ResultOf<Name extends Task> = Results[Name];

export interface Job {
  task: Task;
  body: Body;
  choices: DeckChoices;
}

/** `refused` is a reason for the client, with a `message` in its language. Without one, the fault is the server's. */
export type Answer = { result: Results[Task] } | { refused?: string; message: string };

interface Upload {
  id: string;
  files: DeckFile[];
  thumbnails: Map<string, Uint8Array>;
}

const UPLOADS_KEPT = 4;
/** The latest uploads, so that changing a column does not send a zip of pictures again. */
const uploads: Upload[] = [];

async function receive(body: Body, context: ImportContext): Promise<Upload> {
  if ('upload' in body) return uploads.find(({ id }) => id === body.upload) ?? context.fail('upload-gone');
  const form = await new Response(await readFile(body.path), { headers: { 'content-type': body.type } })
    .formData()
    .catch(() => context.fail('damaged', 'multipart/form-data', 'it cannot be parsed'));
  const files: DeckFile[] = [];
  for (const file of form.getAll('file')) {
    if (typeof file !== 'string')
      files.push({ name: file.name.normalize(), bytes: new Uint8Array(await file.arrayBuffer()) });
  }
  const upload = { id: unguessableId(), files, thumbnails: new Map() };
  uploads.unshift(upload);
  uploads.splice(UPLOADS_KEPT);
  return upload;
}

async function preview({ id, files, thumbnails }: Upload, context: ImportContext): Promise<DeckPreview> {
  const shown = {
    upload: id,
    findings: context.findings,
    piles: [],
    distinct: 0,
    total: 0,
    thumbnails: {},
    error: null,
  };
  try {
    const deck = await readDeck(files, context);
    const drawn = await redrawAll(deck, THUMBNAIL_SIDES, context, thumbnails);
    const { distinct, total } = tally(deck.piles);
    return {
      ...shown,
      distinct,
      total,
      warnings: context.warnings,
      piles: deck.piles.map(({ counts, ...pile }) => ({
        ...pile,
        cards: [...counts].map(([face, count]) => ({ ...face, count })),
      })),
      thumbnails: Object.fromEntries([...drawn].map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')])),
    };
  } catch (error) {
    if (!(error instanceof DeckError)) throw error;
    return { ...shown, warnings: context.warnings, error: error.message };
  }
}

async function prepare(whole: Deck, context: ImportContext): Promise<Results['import']> {
  const piles = whole.piles.filter((_, at) => !context.choices.without?.includes(at));
  if (piles.length === 0) context.fail('empty');
  if (piles.reduce((sum, pile) => sum + sizeOf(pile), 0) > LIMITS.cards) context.fail('too-many-cards', LIMITS.cards);
  const pictures = new Map<string, Uint8Array>();
  const urls = new Map<string, string>();
  for (const [name, bytes] of await redrawAll({ ...whole, piles }, STORED_SIDES, context)) {
    const id = unguessableId();
    pictures.set(id, bytes);
    urls.set(name, pictureUrl(id));
  }
  replacePictures(piles, (picture) => ({ ...picture, url: urls.get(picture.url) ?? picture.url }));
  const ids = new Map(facesOf(piles).map((face, at) => [face, face.standard ?? `#${at}`]));
  const kinds = [...ids].flatMap(([{ standard, ...face }, id]) => (standard ? [] : [{ ...face, id }]));
  const decks = piles.map(({ name, back, counts }) => ({
    name,
    back: back ?? null,
    cards: [...counts].flatMap(([face, count]) => Array.from({ length: count }, () => ids.get(face) ?? '')),
  }));
  context.limitBytes(whole.name, Buffer.byteLength(JSON.stringify(kinds)), LIMITS.kindBytes);
  return { contents: { kinds, decks }, pictures };
}

async function prepareFelt({ files: [file] }: Upload, context: ImportContext): Promise<Results['felt']> {
  const { name, bytes } = file ?? context.fail('upload-gone');
  const id = unguessableId();
  const pictures = new Map([[id, await redraw(name, bytes, FELT_BOX, context)]]);
  return { contents: { kinds: [], decks: [], felt: { url: pictureUrl(id) } }, pictures };
}

async function perform({ task, body }: Job, context: ImportContext): Promise<Results[Task]> {
  if (task === 'preview') return preview(await receive(body, context), context);
  if (task === 'felt') return prepareFelt(await receive(body, context), context);
  const result =
    task === 'template' && 'path' in body
      ? await readTemplateFile(await readFile(body.path, 'utf8'), context)
      : await prepare(await readDeck((await receive(body, context)).files, context), context);
  const bytes = [...result.pictures.values()].reduce((sum, picture) => sum + picture.length, 0);
  return bytes > DECK_LIMITS.tablePictureBytes
    ? context.fail('pictures-full', DECK_LIMITS.tablePictureBytes / 1e6)
    : result;
}

export async function answer(job: Job): Promise<Answer> {
  try {
    return { result: await perform(job, new ImportContext(job.choices)) };
  } catch (error) {
    if (error instanceof DeckError) return { refused: error.reason, message: error.message };
    return { message: (error instanceof Error && error.stack) || String(error) };
  }
}
