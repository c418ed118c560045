import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type CardKind, type Picture, picturesOf } from '../../schema/kinds.ts';
import { pictureUrl } from '../decks/picture-urls.ts';
import { PLUGIN_PICTURES } from '../decks/plugin-pictures.ts';
import { deckOf, resolveSetup } from '../referee/setup.ts';
import type { Game } from '../rules/game.ts';

/** The file that a picture names, or null if it is an address. One that plainly means a file need not exist. */
function fileOf({ url }: Picture, module: string): string | null {
  if (/^(file:|\.\.?\/)/.test(url)) return fileURLToPath(new URL(url, pathToFileURL(module)));
  if (/^https?:/i.test(url)) return null;
  const path = isAbsolute(url) ? url : fileURLToPath(new URL(`./${url}`, pathToFileURL(module)));
  return existsSync(path) ? path : null;
}

/** The kinds of every preset at every number of seats. */
function kindsOf(game: Game): Set<CardKind> {
  const { seats, presets = {} } = game.definition;
  const kinds = new Set<CardKind>();
  for (const preset of [undefined, ...Object.keys(presets)]) {
    for (let count = seats.min; count <= seats.max; count++)
      for (const kind of deckOf(game.definition, resolveSetup(game, { preset, seats: count }))) kinds.add(kind);
  }
  return kinds;
}

async function serve(file: string, picture: Picture): Promise<string> {
  if (!existsSync(file)) throw new Error(`the picture ${file} is missing`);
  const [{ ImportContext }, { boxOf, redraw, STORED_SIDES }] = await Promise.all([
    import('../decks/import-context.ts'),
    import('../decks/pictures.ts'),
  ]);
  const bytes = readFileSync(file);
  // By the file's own bytes, so that a saved table finds the picture again whichever version of sharp redraws it.
  const id = createHash('sha256').update(bytes).digest('base64url').slice(0, 32);
  if (!PLUGIN_PICTURES.has(id))
    PLUGIN_PICTURES.set(id, await redraw(file, bytes, boxOf(picture, STORED_SIDES), new ImportContext({})));
  return pictureUrl(id);
}

/** The same game, with each picture that is a file beside its `module` served, so that no client is sent a path. */
export async function withArt(game: Game, module: string): Promise<Game> {
  const { definition } = game;
  const { deck, back } = definition;
  const served = new Map<string, string>();
  for (const picture of [...[...kindsOf(game)].flatMap(picturesOf), ...(back ? [back] : [])]) {
    const file = served.has(picture.url) ? null : fileOf(picture, module);
    if (file) served.set(picture.url, await serve(file, picture));
  }
  if (served.size === 0 && typeof deck !== 'function') return game;

  const placed = (picture: Picture): Picture => {
    const url = served.get(picture.url);
    if (url) return { ...picture, url };
    if (fileOf(picture, module))
      throw new Error(`The picture ${picture.url} is in no preset's deck, so it is not served.`);
    return picture;
  };
  const dressed = (kind: CardKind): CardKind => {
    const { picture, back, otherFace, design } = kind;
    if (picturesOf(kind).every((each) => placed(each) === each)) return kind;
    return {
      ...kind,
      ...(picture && { picture: placed(picture) }),
      ...(back && { back: placed(back) }),
      ...(otherFace?.picture && { otherFace: { ...otherFace, picture: placed(otherFace.picture) } }),
      ...(design?.art && { design: { ...design, art: placed(design.art) } }),
    };
  };
  const dress = (kinds: readonly CardKind[]): CardKind[] => {
    const made = new Map(Array.from(new Set(kinds), (kind) => [kind, dressed(kind)]));
    return kinds.map((kind) => made.get(kind) ?? kind);
  };
  return {
    ...game,
    definition: {
      ...definition,
      deck: typeof deck === 'function' ? (options, seats) => dress(deck(options, seats)) : dress(deck),
      ...(back && { back: placed(back) }),
    },
  };
}
