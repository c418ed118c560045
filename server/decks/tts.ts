import { z } from 'zod';
import { DECK_LIMITS } from '../../schema/decks.ts';
import { type Picture, standardDeck } from '../../schema/kinds.ts';
import { DeckBuilder, type DeckPile, type Face } from './deck.ts';
import { isObject } from './documents.ts';
import type { PictureIndex } from './files.ts';
import type { ImportContext } from './import-context.ts';

// Scripts write many of these files, and leave out or null whatever the game can do without.
const words = z.union([z.string().trim(), z.number().transform(String)]).catch('');
const side = z.coerce.number().int().min(1).max(100);
const children = z.array(z.unknown()).catch([]);
const cardId = z.union([z.number(), z.string()]).pipe(z.coerce.number<string | number>().int().min(0));
const sheet = z.object({
  FaceURL: words,
  BackURL: words,
  NumWidth: side.catch(10),
  NumHeight: side.catch(7),
  UniqueBack: z.boolean().catch(false),
});
const gameObject = z.object({
  Name: words,
  Nickname: words,
  Description: words,
  CardID: cardId.optional().catch(undefined),
  DeckIDs: z.array(cardId).catch([]),
  CustomDeck: z.record(z.string(), sheet).catch({}),
  ContainedObjects: children,
  ChildObjects: children,
  ObjectStates: children,
  States: z.record(z.string(), z.unknown()).catch({}),
});
type GameObject = z.infer<typeof gameObject>;

export function isTtsSave(json: unknown): boolean {
  return isObject(json) && ['ObjectStates', 'DeckIDs', 'CardID', 'ContainedObjects'].some((key) => key in json);
}

/** The game's own markup for colours and emphasis. */
function plain(text: string): string {
  return text
    .replace(/\[(?:\/?(?:[bius]|su[bp])|[\da-f]{6}|[\da-f]{8}|-)\]/gi, '')
    .replace(/\r\n?/g, '\n')
    .trim();
}

/** A card as it lies in the save: loose, or in the deck that is its `holder`. */
interface Placed {
  pile: DeckPile;
  id: number;
  card?: GameObject;
  holder?: GameObject;
}

/** An id is a sheet's key and two digits for the cell. Keys hold only within one deck, or one card. */
function sheetOf({ id, card, holder }: Placed): z.infer<typeof sheet> | undefined {
  const key = Math.floor(id / 100);
  return holder?.CustomDeck[key] ?? card?.CustomDeck[key] ?? Object.values(card?.CustomDeck ?? {})[0];
}

function statesOf(object: GameObject | undefined): GameObject[] {
  const states = Object.values(object?.States ?? {}).flatMap((state) => gameObject.safeParse(state).data ?? []);
  return states.filter(({ Name }) => /^(Card|Deck)/.test(Name));
}

function faceOf(placed: Placed, pictureIndex: PictureIndex): Face {
  const { pile, id, card } = placed;
  const { FaceURL = '', BackURL = '', UniqueBack, NumWidth: columns = 1, NumHeight: rows = 1 } = sheetOf(placed) ?? {};
  const index = id % 100;
  const cut = (reference: string, isSheet?: boolean): Picture | undefined => {
    const picture = pictureIndex.find(reference.replace(/^\{\w+\}/, ''));
    if (!picture || !isSheet || columns * rows === 1) return picture;
    return index < columns * rows ? { ...picture, cell: { columns, rows, index } } : undefined;
  };
  const name = plain(card?.Nickname ?? '') || `${pile.name} ${id}`;
  return { name, text: plain(card?.Description ?? ''), picture: cut(FaceURL, true), back: cut(BackURL, UniqueBack) };
}

/** Reads a Tabletop Simulator save or saved object: each deck is a pile, and so are the loose cards of each bag. */
export function readTts(json: unknown, name: string, pictureIndex: PictureIndex, context: ImportContext): DeckPile[] {
  context.findings.format = 'tts';
  const deck = new DeckBuilder(context);
  const found: Placed[] = [];

  function visit(value: unknown, loose: DeckPile): void {
    const object = gameObject.safeParse(value).data;
    if (!object) return;
    const isCard = /^Card/.test(object.Name) || (object.Name === '' && object.CardID !== undefined);
    if (!isCard && statesOf(object).length > 0) context.note('other-states', plain(object.Nickname) || object.Name);
    const own = deck.pile(plain(object.Nickname) || name);
    if (object.DeckIDs.length > 0 || /^Deck/.test(object.Name)) {
      const length = object.ContainedObjects.length || object.DeckIDs.length;
      // The game goes by `DeckIDs`; a card's own id may be left over from an earlier deck.
      const ids = object.DeckIDs.length >= length ? object.DeckIDs : [];
      for (let at = 0; at < Math.max(length, ids.length) && found.length <= DECK_LIMITS.cards; at += 1) {
        const card = gameObject.safeParse(object.ContainedObjects[at]).data;
        found.push({ pile: own, id: ids[at] ?? card?.CardID ?? at, card, holder: object });
      }
    } else if (isCard) found.push({ pile: loose, id: object.CardID ?? 0, card: object });
    else for (const inner of [...object.ObjectStates, ...object.ContainedObjects]) visit(inner, own);
    for (const attached of object.ChildObjects) visit(attached, loose);
  }
  visit(json, deck.pile(name));

  // The game's own pack has no sheet. Which id is which card is not published, so only a whole pack can be told.
  const builtIn = new Set(found.filter((placed) => !sheetOf(placed)).map(({ id }) => id));
  const pack = standardDeck().every((_, id) => builtIn.has(id)) ? standardDeck(54) : [];
  for (const placed of found) {
    const { pile, id, card } = placed;
    const nickname = plain(card?.Nickname ?? '');
    const standard = sheetOf(placed) || nickname ? undefined : pack[id];
    if (standard) {
      context.warn('built-in');
      deck.add(pile, { name: standard.name, standard: standard.id }, 1, { identity: standard.id });
      continue;
    }
    const face = faceOf(placed, pictureIndex);
    if (!nickname) context.note('unnamed', face.name);
    const [state, ...more] = statesOf(card);
    if (more.length > 0) context.note('other-states', face.name);
    if (state) {
      const { name, text, picture } = faceOf({ pile, id: state.CardID ?? 0, card: state }, pictureIndex);
      face.otherFace = { name, text, picture };
    }
    const source = sheetOf(placed)?.FaceURL || Math.floor(id / 100);
    deck.add(pile, face, 1, { identity: JSON.stringify([source, id % 100, nickname, face.back?.url]) });
  }
  return deck.piles;
}
