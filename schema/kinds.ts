/** The four French suits. */
export type Suit = 'spades' | 'hearts' | 'diamonds' | 'clubs';

/** The thirteen ranks of a suit. */
export type Rank = 'A' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | '10' | 'J' | 'Q' | 'K';

/** A picture, or one cell of a sheet of pictures, counted in rows from the top left. */
export interface Picture {
  /** An `http(s)` URL, or a path under the server's own address. */
  url: string;
  cell?: { columns: number; rows: number; index: number };
}

/** A face that is drawn for a kind: its `name` and `cost` at the top, the `art`, and its `text` below. */
export interface CardDesign {
  art?: Picture;
  cost?: string | number;
  /** A CSS colour, for its frame. */
  color?: string;
}

/** What is printed on a card's face. Several cards may be of one kind. */
export interface CardKind {
  id: string;
  name: string;
  suit?: string;
  rank?: string;
  text?: string;
  picture?: Picture;
  design?: CardDesign;
  fields?: Record<string, string | number>;
  /** A back of its own, in place of its deck's. */
  back?: Picture;
  /** A second face, which shows when the open card is turned over. */
  otherFace?: { name: string; text?: string; picture?: Picture };
}

/** A kind with two faces as it looks when it is turned over. */
export function otherFaceOf({ id, name, otherFace }: CardKind): CardKind | undefined {
  return otherFace && { ...otherFace, id: `${id} reversed`, otherFace: { name } };
}

export function picturesOf({ picture, back, otherFace, design }: CardKind): Picture[] {
  return [picture, back, otherFace?.picture, design?.art].filter((each) => each !== undefined);
}

/** What a view calls a kind's own back. It follows from the picture alone, so it tells no more than the back does. */
export function backId({ url, cell }: Picture): string {
  let hash = 0;
  for (const letter of `${url} ${cell?.columns} ${cell?.rows} ${cell?.index}`)
    hash = (hash * 131 + letter.charCodeAt(0)) % 35_184_372_088_777;
  return `own-${hash.toString(36)}`;
}

/** A kind of the standard deck. A joker has no suit. */
export interface StandardKind extends CardKind {
  suit?: Suit;
  rank: Rank | 'joker';
  color: 'black' | 'red';
}

/** A standard kind that is not a joker. */
export interface SuitedKind extends StandardKind {
  suit: Suit;
  rank: Rank;
}

/** The suits, in the order in which a hand is sorted. */
export const SUITS: readonly Suit[] = ['spades', 'hearts', 'clubs', 'diamonds'];

/** The ranks from low to high, aces high. */
export const RANKS: readonly Rank[] = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];

export const SUIT_SIGNS: Record<Suit, string> = { spades: '♠', hearts: '♥', diamonds: '♦', clubs: '♣' };

const SUITED = SUITS.flatMap((suit) =>
  RANKS.map(
    (rank): SuitedKind => ({
      id: rank + suit.charAt(0).toUpperCase(),
      name: SUIT_SIGNS[suit] + rank,
      suit,
      rank,
      color: suit === 'hearts' || suit === 'diamonds' ? 'red' : 'black',
    }),
  ),
);

const JOKERS: StandardKind[] = [
  { id: 'joker-black', name: 'Black joker', rank: 'joker', color: 'black' },
  { id: 'joker-color', name: 'Colour joker', rank: 'joker', color: 'red' },
];

/** Every client knows these, so they never travel. */
export const STANDARD_KINDS: ReadonlyMap<string, StandardKind> = new Map(
  [...SUITED, ...JOKERS].map((kind) => [kind.id, Object.freeze(kind)]),
);

/** The 52-card deck; 54 adds two jokers, 36 starts at the sixes and 32 at the sevens. */
export function standardDeck(size?: 32 | 36 | 52): SuitedKind[];
export function standardDeck(size: 32 | 36 | 52 | 54): StandardKind[];
export function standardDeck(size = 52): StandardKind[] {
  if (size === 54) return [...SUITED, ...JOKERS];
  const ranks = RANKS.slice(-size / SUITS.length);
  return SUITED.filter((kind) => ranks.includes(kind.rank));
}

const BY_NAME = new Intl.Collator('en', { numeric: true });

/** Orders standard cards by suit or by rank with the jokers last, and then all others by name. */
export function compareKinds(a: CardKind, b: CardKind, by: 'suit' | 'rank'): number {
  const placeIn = (list: readonly string[], value = ''): number => (list.includes(value) ? list.indexOf(value) : 99);
  const suits = placeIn(SUITS, a.suit) - placeIn(SUITS, b.suit);
  const ranks = placeIn(RANKS, a.rank) - placeIn(RANKS, b.rank);
  return (by === 'suit' ? suits || ranks : ranks || suits) || BY_NAME.compare(a.name, b.name);
}
