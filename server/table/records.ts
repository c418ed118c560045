import { z } from 'zod';
import { CARD_FIELDS } from '../../schema/card-fields.ts';
import { settings, type Verb } from '../../schema/commands.ts';
import { describeIssues, picture } from '../../schema/fields.ts';
import { ROW_STYLES } from '../../schema/geometry.ts';
import type { CardKind } from '../../schema/kinds.ts';
import type { Text } from '../../schema/text.ts';
import type { Piece } from '../../schema/things.ts';
import { isRecord } from './same.ts';

/** A card that a text names, and the seats that may read which it is. Without `seenBy`, everyone may. */
export type Mention = { card: string; seenBy?: string[] };
export type SecretArgument = string | number | Mention | { text: SecretText };

/** A `Text` before it is projected for a viewer. */
export type SecretText = string | [template: string, ...args: SecretArgument[]];

/** A recursive schema could not be compiled, and a move checks a line of the log. */
function textWith<Words>(mention: z.ZodType): z.ZodType<Words> {
  const isText = (text: unknown): boolean =>
    typeof text === 'string' || (Array.isArray(text) && typeof text[0] === 'string' && text.every(isPart));
  const isPart = (part: unknown): boolean =>
    isRecord(part) ? isText(part.text) || z.validate(mention, part) : typeof part === 'string' || Number.isFinite(part);
  return z.custom<Words>(isText, 'must be a text');
}

const secretText = textWith<SecretText>(
  z.compile(z.object({ card: z.string(), seenBy: z.array(z.string()).optional() })),
);
const publicText = textWith<Text>(z.object({ card: z.string().nullable() }));

const placed = { x: z.number(), y: z.number(), z: z.number() };
const bySeat = z.record(z.string(), z.number());

export const cardKind: z.ZodType<CardKind> = z.looseObject({
  id: z.string().min(1).max(80),
  name: z.string(),
  suit: z.string().optional(),
  rank: z.string().optional(),
  text: z.string().optional(),
  picture: picture.optional(),
  design: z
    .object({ art: picture, cost: z.union([z.string(), z.number()]), color: z.string() })
    .partial()
    .optional(),
  back: picture.optional(),
  otherFace: z.object({ name: z.string(), text: z.string().optional(), picture: picture.optional() }).optional(),
  fields: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});

// What rules write is not held to the limits on what a player types. Format 1 saved it unchecked, so where a value is of
// the wrong type, the nearest that makes sense is read in its place.
const words = z.union([z.string(), z.number().transform(String)]);
const label = words.catch('');
const number = z.number().catch(0);

export const cardLabel = words.nullable().catch(null);

export const savedPiece: z.ZodType<Piece> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('counter'), label, value: number }),
  z.object({ type: z.literal('die'), sides: z.number().catch(6), value: number, rolls: number }),
  z.object({
    type: z.literal('chips'),
    label,
    value: number,
    seat: z.string().optional(),
    isPot: z.boolean().optional(),
  }),
  z.object({ type: z.literal('marker'), label, seat: z.string().nullable().catch(null) }),
  z.object({ type: z.literal('note'), text: label }),
  z.object({
    type: z.literal('scorepad'),
    columns: z.array(label).catch([]),
    rounds: z.array(z.array(z.number().nullable().catch(null)).catch([])).catch([]),
  }),
]);

/** A copy of a piece as a save would read it. */
export function readPiece(piece: Piece): Piece {
  const { data, error } = savedPiece.safeParse(piece);
  if (error)
    throw new TypeError(`That is not a counter, die, chips, marker, note or scorepad: ${describeIssues(error)}`);
  return data;
}

/** A table is these records and nothing else, so this is also the save format. Each is replaced, never changed. */
export const RECORDS = {
  /** A card names its one holder, an area or a pile, so it cannot be in two places. In a pile, `z` is its order. */
  cards: z.object({
    ...CARD_FIELDS,
    label: cardLabel,
    id: z.string(),
    kind: z.string(),
    deck: z.string(),
    holder: z.string(),
    isOpened: z.coerce.boolean(),
    /** A bit for each seat, by index, that has seen the face and could have followed the card since. */
    seenBy: z.int(),
    /** The seats that go on seeing the face wherever it lies uncovered, until it is shuffled. */
    knownTo: z.int().optional(),
    marks: z.array(z.object({ label: z.string(), value: z.int() })).optional(),
    /** A card with two faces has its other one up. */
    isReversed: z.boolean().optional(),
    /** It is all that is left of a closed pile, and has been neither moved nor turned since. */
    isLastOfPile: z.boolean().optional(),
  }),
  piles: z.object({
    ...placed,
    area: z.string(),
    shuffles: z.int(),
    name: z.string().optional(),
    /** With a style it is a row: a pile laid open, with its first card at `x` and `y`. */
    style: z.enum(ROW_STYLES).optional(),
    /** The pile that a row was dealt from, whose next cards go on its end. */
    source: z.string().optional(),
  }),
  things: z.object({ ...placed, area: z.string(), piece: savedPiece.catch({ type: 'note', text: '' }) }),
  areas: z.object({
    name: z.string(),
    owner: z.string().nullable(),
    isShared: z.boolean(),
    isHidden: z.boolean(),
    layout: z.enum(['free', 'pile', 'fan', 'row', 'grid']),
    width: z.number(),
    height: z.number(),
    facing: z.enum(['up', 'down']).nullable(),
    free: z.union([z.literal(true), z.array(z.custom<Verb>((verb) => typeof verb === 'string'))]),
    sortBy: z.enum(['suit', 'rank']).nullable(),
    /** Who sees the faces in an area that is not shared, if not its owner alone. */
    seenBy: z.enum(['others', 'team']).optional(),
    isAdded: z.boolean(),
    heldOutTo: z.string().nullable(),
    style: z.enum(['column', 'trick', 'won', 'tray', 'rows']).optional(),
    hidesEmpty: z.boolean().optional(),
    spread: z.int().optional(),
    order: z.int(),
  }),
  /** `kinds` has an entry for each card that everyone knows the deck to hold. */
  decks: z.object({
    name: z.string(),
    back: picture.nullable(),
    kinds: z.array(z.string()),
    /** Those of `kinds` that were put away without everyone seeing, and the seats that did see. */
    putAway: z.array(z.object({ kind: z.string(), seenBy: z.array(z.string()) })).optional(),
  }),
  kinds: z.custom<CardKind>((kind) => isRecord(kind) && typeof kind.id === 'string', 'must have an id'),
  seats: z.object({
    index: z.int(),
    place: z.int(),
    name: z.string(),
    player: z.string().nullable(),
    /** The bot that plays it, alone or standing in for `player`. */
    bot: z.string().nullable(),
    isOut: z.boolean(),
    chips: z.number(),
    team: z.int().optional(),
    /** Who last gave the seat up, in which game of the table, and who did `earlier` in it. That game is their loss. */
    forfeit: z.object({ player: z.string(), game: z.int(), earlier: z.array(z.string()).optional() }).optional(),
    /** Its player was not there when this game began, and has not moved in it. The result does not count them. */
    isAbsent: z.boolean().optional(),
    /** Its player has gone during this game. */
    isLeft: z.boolean().optional(),
  }),
  log: z.object({
    text: secretText.catch(''),
    type: z.enum(['chat', 'look']).optional(),
    seat: z.string().optional(),
    to: z.string().optional(),
    isShown: z.literal(true).optional(),
  }),
  /** By player and sender: the serial of each command that took effect and may be sent again, with any faces that it saw. */
  receipts: z.array(z.union([z.int(), z.tuple([z.int(), z.array(z.string())])])),
  /** By seat: its secret state, as JSON text. */
  secrets: z.string(),
  /** By key: the milliseconds left. */
  timers: z.number(),

  // A table has one each of the rest, under the id `ONLY`.
  about: z.object({
    code: z.string(),
    game: z.string(),
    gameVersion: z.int(),
    host: z.string().nullable(),
    settings,
    setup: z.object({
      preset: z.string().optional(),
      options: z.record(z.string(), z.unknown()),
      seats: z.int(),
      bots: z.int(),
      bot: z.string(),
    }),
    /** How many teams the set-up makes, if any. */
    teams: z.int().optional(),
    /** By `tallyKey`: the games won here. */
    wins: z.record(z.string(), z.int()).optional(),
    seatsMade: z.int(),
    removedPlayers: z.array(z.string()),
    /** The players who were watching when the table was locked, and so may come back. */
    watchers: z.array(z.string()).optional(),
    challenger: z.string().optional(),
    /** Those who wait for a seat at the next deal, the first to ask first. */
    latecomers: z.array(z.object({ player: z.string(), name: z.string() })).optional(),
    /** That of whoever made the table. Its bots are named in it. */
    language: z.string().optional(),
  }),
  play: z.object({
    phase: z.enum(['waiting', 'playing', 'over']),
    /** How many games have been started here. */
    games: z.int(),
    result: z.object({ winners: z.array(z.string()), scores: bySeat.optional(), chips: bySeat.optional() }).nullable(),
  }),
  /** The game's own state, as JSON text. */
  state: z.string(),
  /** The questions, with the seats yet to answer, and the steps that are left of a move. An argument is JSON text. */
  agenda: z.array(
    z.object({ name: z.string(), argument: z.string().optional(), seats: z.array(z.string()).optional() }),
  ),
  sheet: z.object({
    deals: z.array(z.object({ number: z.int(), label: publicText, points: z.array(z.number()) })),
    totals: z.array(z.number()),
    summary: z.array(
      z.object({
        label: publicText,
        values: z.array(z.union([publicText, z.number(), z.null()])),
        cards: z.array(z.string()).optional(),
      }),
    ),
    isQuiet: z.boolean().optional(),
  }),
  lastTrick: z.object({
    winner: z.string(),
    cards: z.array(z.object({ kind: z.string(), seat: z.string().nullable() })),
  }),
  headline: publicText,
};

export const ONLY = '';

export type Records = { [Name in keyof typeof RECORDS]: z.infer<(typeof RECORDS)[Name]> };
export type RecordName = keyof Records;

/** One record's new value, or null if it is deleted. */
export type Change = { [Name in RecordName]: [name: Name, id: string, record: Records[Name] | null] }[RecordName];

/** What one commit changes. A snapshot is a diff from nothing. */
export type Diff = Change[];

export const RECORD_NAMES = Object.keys(RECORDS) as RecordName[];

export function newCard(id: string, kind: string, deck: string, holder: string): Records['cards'] {
  return copyOfCard({ x: 0, y: 0, z: 0, rotation: 0, label: null, id, kind, deck, holder, isOpened: false, seenBy: 0 });
}

/** Every copy has every field, so that the code which moves thousands of cards meets a single shape. */
export function copyOfCard(card: Records['cards']): Records['cards'] {
  return {
    x: card.x,
    y: card.y,
    z: card.z,
    rotation: card.rotation,
    label: card.label,
    id: card.id,
    kind: card.kind,
    deck: card.deck,
    holder: card.holder,
    isOpened: card.isOpened,
    seenBy: card.seenBy,
    knownTo: card.knownTo,
    marks: card.marks,
    isReversed: card.isReversed,
    isLastOfPile: card.isLastOfPile,
  } satisfies Record<keyof Records['cards'], unknown>;
}

/** Whose a seat's wins are. A bot gets a new seat with each change of game, so it is known by its name. */
export function tallyKey({ player, name }: Records['seats']): string {
  return player ?? `bot ${name}`;
}
