import { z } from 'zod';
import type { Picture } from '../../schema/kinds.ts';
import { DeckBuilder, type DeckPile } from './deck.ts';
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
  States: z.record(z.string(), z.object({ Name: words })).catch({}),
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

/** Reads a Tabletop Simulator save or saved object: each deck is a pile, and so are the loose cards of each bag. */
export function readTts(json: unknown, name: string, pictureIndex: PictureIndex, context: ImportContext): DeckPile[] {
  context.findings.format = 'tts';
  const deck = new DeckBuilder(context);

  function noteStates({ Name, Nickname, States }: GameObject): void {
    if (Object.values(States).some((state) => /^(Card|Deck)/.test(state.Name)))
      context.note('other-states', plain(Nickname) || Name);
  }

  function addCard(pile: DeckPile, id: number, card: GameObject | undefined, holder?: GameObject): void {
    // An id is a sheet's key and two digits for the cell. Keys hold only within one deck, or one card.
    const [key, index] = [Math.floor(id / 100), id % 100];
    const source = holder?.CustomDeck[key] ?? card?.CustomDeck[key] ?? Object.values(card?.CustomDeck ?? {})[0];
    const cut = (reference: string, isSheet: boolean): Picture | undefined => {
      const picture = pictureIndex.find(reference.replace(/^\{\w+\}/, ''));
      const { NumWidth: columns = 1, NumHeight: rows = 1 } = source ?? {};
      if (!picture || !isSheet || columns * rows === 1) return picture;
      return index < columns * rows ? { ...picture, cell: { columns, rows, index } } : undefined;
    };
    const nickname = plain(card?.Nickname ?? '');
    const title = nickname || `${pile.name} ${id}`;
    const picture = cut(source?.FaceURL ?? '', true);
    if (!nickname) context.note('unnamed', title);
    deck.add(pile, { name: title, text: plain(card?.Description ?? ''), ...(picture && { picture }) }, 1, {
      identity: JSON.stringify([source?.FaceURL || key, index, nickname]),
    });
    if (card && holder) noteStates(card);
    deck.back(pile, cut(source?.BackURL ?? '', source?.UniqueBack ?? false), title);
  }

  function visit(value: unknown, loose: DeckPile): void {
    const object = gameObject.safeParse(value).data;
    if (!object) return;
    noteStates(object);
    const own = deck.pile(plain(object.Nickname) || name);
    if (object.DeckIDs.length > 0 || /^Deck/.test(object.Name)) {
      const length = object.ContainedObjects.length || object.DeckIDs.length;
      // The game goes by `DeckIDs`; a card's own id may be left over from an earlier deck.
      const ids = object.DeckIDs.length >= length ? object.DeckIDs : [];
      for (let at = 0; at < Math.max(length, ids.length); at += 1) {
        const card = gameObject.safeParse(object.ContainedObjects[at]).data;
        addCard(own, ids[at] ?? card?.CardID ?? at, card, object);
      }
    } else if (/^Card/.test(object.Name) || (object.Name === '' && object.CardID !== undefined)) {
      addCard(loose, object.CardID ?? 0, object);
    } else {
      for (const inner of [...object.ObjectStates, ...object.ContainedObjects]) visit(inner, own);
    }
    for (const attached of object.ChildObjects) visit(attached, loose);
  }

  visit(json, deck.pile(name));
  return deck.piles;
}
