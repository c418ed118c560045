import { z } from 'zod';
import { describeIssues } from '../../../schema/fields.ts';
import type { Picture } from '../../../schema/kinds.ts';
import { LIMITS } from '../../../schema/limits.ts';
import { remotePicture } from '../files.ts';
import { excerpt, type ImportContext } from '../import-context.ts';
import { pictureIdOf, pictureUrl, unguessableId } from '../picture-urls.ts';
import { boxOf, FELT_BOX, redraw, STORED_SIDES } from '../pictures.ts';
import { TEMPLATE_FORMAT, type Template, template } from './template.ts';

const envelope = z.object({ baize: z.literal('template'), format: z.int() });
const templateFile = template.extend({ pictures: z.record(z.string(), z.string()) });

function parse(text: string, context: ImportContext): z.infer<typeof templateFile> {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    context.fail('not-a-template', 'not JSON');
  }
  const format = envelope.safeParse(json).data?.format ?? 0;
  if (format > TEMPLATE_FORMAT) context.fail('newer-template', format);
  const { data, error } = templateFile.safeParse(json);
  return error ? context.fail('not-a-template', excerpt(describeIssues(error), 120)) : data;
}

/** Reads a template from another server. Its pictures are checked like any upload, and get new ids. */
export async function readTemplateFile(
  text: string,
  context: ImportContext,
): Promise<{ template: Template; pictures: Map<string, Uint8Array> }> {
  const { pictures: files, ...read } = parse(text, context);
  const { kinds, decks } = read.furnishing;
  if (decks.reduce((sum, deck) => sum + deck.cards.length, 0) > LIMITS.cards)
    context.fail('too-many-cards', LIMITS.cards);
  // Beside its kinds, a table's cards and things take less than as much again.
  context.limitBytes(read.name, Buffer.byteLength(JSON.stringify(read)), 2 * LIMITS.kindBytes);
  const pictures = new Map<string, Uint8Array>();
  const ids = new Map<string, string>();

  const adopt = async (picture: Picture, box = boxOf(picture, STORED_SIDES)): Promise<Picture | undefined> => {
    const old = pictureIdOf(picture.url);
    if (old === null) {
      const remote = remotePicture(picture.url);
      return remote && { ...picture, ...remote };
    }
    const file = Object.hasOwn(files, old) ? files[old] : undefined;
    if (file === undefined) return undefined;
    const id = ids.get(old) ?? unguessableId();
    if (!ids.has(old)) pictures.set(id, await redraw(old, Buffer.from(file, 'base64'), box, context));
    ids.set(old, id);
    return { ...picture, url: pictureUrl(id) };
  };
  for (const kind of kinds) {
    kind.picture &&= await adopt(kind.picture);
    kind.back &&= await adopt(kind.back);
    if (kind.otherFace?.picture) kind.otherFace.picture = await adopt(kind.otherFace.picture);
  }
  for (const deck of decks) deck.back = (deck.back && (await adopt(deck.back))) ?? null;
  read.furnishing.felt &&= await adopt(read.furnishing.felt, FELT_BOX);
  return { template: read, pictures };
}
