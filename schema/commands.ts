import { z } from 'zod';
import { BOT_PACES } from './api.ts';
import { id, line, name, picture, point } from './fields.ts';
import { ROW_STYLES } from './geometry.ts';
import { LIMITS } from './limits.ts';
import { amount, piece } from './things.ts';

function command<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

const count = z.int().min(1).max(LIMITS.cards);
const ids = z.array(id).min(1).max(LIMITS.selection);
const isOpened = z.boolean().optional();
const side = z.int().min(140).max(2400);
const size = z.object({ width: side, height: side });
const position = point.optional();
const end = z.enum(['top', 'bottom']).optional();
const depths = z.array(z.int().min(0)).max(LIMITS.selection);
const landing = {
  onto: id,
  isOpened,
  under: z.boolean().optional(),
  /** What the cards make where they land, if that is an area or a loose card. */
  as: z.enum(['pile', ...ROW_STYLES]).optional(),
  /** How many of a row's cards stay before them. */
  index: z.int().min(0).optional(),
};

/** What a host chooses before a refereed game starts. */
export const setup = z.object({
  preset: id.optional(),
  options: z.record(z.string(), z.unknown()).optional(),
  seats: z.int().min(1).max(LIMITS.seats).optional(),
  /** How many seats are kept for bots. */
  bots: z.int().min(0).max(LIMITS.seats).optional(),
  /** Which of the game's bots fills the seats. */
  bot: id.optional(),
});

export const settings = z.object({
  isLocked: z.boolean(),
  allowsSpectators: z.boolean(),
  allowsHints: z.boolean(),
  allowsRemotePictures: z.boolean(),
  /** After this long a bot moves for the player; 0 is no limit. */
  turnSeconds: z.union([z.literal(0), z.int().min(5).max(3600)]),
  /** Spectators see every hand. A shared screen never does, nor a spectator who also has a seat. */
  showsHands: z.boolean().optional(),
  /** Each seat that has no stack of chips is given one of so many. */
  chipsEach: amount.min(0).optional(),
  felt: picture.nullable().optional(),
  botPace: z.enum(BOT_PACES).optional(),
});

const cardCommands = [
  command('grab', { id }),
  command('release', { id }),
  command('drop', { id, ...landing, position }),
  // On a stack of chips `count` is chips. `depth` skips that many cards from the end that they come `from`.
  command('take', {
    id,
    ...landing,
    position,
    count: amount.min(1).optional(),
    depth: z.int().min(0).optional(),
    from: end,
  }),
  command('open', { id }),
  command('close', { id }),
  command('shuffle', { id }),
  command('reverse', { id }),
  command('spread', { id }),
  command('cut', { id }),
  command('deal', {
    id,
    count,
    to: z.array(id).min(1).max(LIMITS.seats).optional(),
    into: z.enum(['hand', 'table', 'mat']).optional(),
    isOpened,
  }),
  command('sort', { id, by: z.enum(['suit', 'rank']).optional() }),
  command('peek', { id, count: count.optional(), from: end }),
  // Each of a pile's top few cards by its depth, in its new order from the top.
  command('arrange', { id, top: depths, bottom: depths.optional() }),
  command('mark', { id, label: line(LIMITS.markLength), by: amount }),
  command('search', { id }),
  command('show', { id, to: id }),
  command('showAll', { ids, to: id.optional() }),
  command('holdOut', { id, to: id.nullable() }),
  command('gather', {}),
  command('dropAll', {
    moves: z.array(z.object({ id, position })).min(1).max(LIMITS.selection),
    ...landing,
  }),
  command('flipAll', { ids }),
  command('stackAll', { ids }),
  command('rotateAll', { ids, degrees: z.int().min(-360).max(360) }),
] as const;

const equipmentCommands = [
  command('addDeck', { size: z.literal([32, 36, 52, 54]), copies: z.int().min(1).max(24).optional() }),
  command('addArea', { kind: z.enum(['tableau', 'hidden', 'common']), name: name.optional(), size: size.optional() }),
  command('editArea', { id, name: name.optional(), size: size.optional() }),
  command('addThing', { piece, onto: id, position }),
  // With `was`, it is refused if someone else has changed the thing meanwhile.
  command('editThing', { id, piece, was: piece.optional() }),
  command('adjust', { id, by: amount }),
  command('roll', { id }),
  command('remove', { id }),
] as const;

const playCommands = [
  command('start', {}),
  command('choose', { offer: id, cards: z.array(id).max(LIMITS.selection).optional(), amount: z.number().optional() }),
  command('hint', {}),
  command('skip', {}),
  command('undo', {}),
  command('askUndo', {}),
  command('answerUndo', { agrees: z.boolean() }),
] as const;

const seatCommands = [
  command('chat', { text: line(LIMITS.chatLength).min(1) }),
  command('rename', { name }),
  // During a game, `later` waits for a seat at the next deal.
  command('sit', { later: z.boolean().optional() }),
  command('stand', {}),
  // In the waiting room. The host may move another `seat`, or take a chair that is someone's, which swaps the two.
  command('takeChair', { chair: z.int().min(0), seat: id.optional() }),
] as const;

const claimCommands = [
  command('claimSeat', { seat: id, takesName: z.boolean().optional() }),
  command('answerClaim', { id, agrees: z.boolean() }),
] as const;

const hostCommands = [
  command('setUp', { ...setup.shape, game: id.optional() }),
  command('configure', { ...settings.partial().shape, felt: z.null().optional() }),
  command('removePlayer', { id }),
  command('giveSeat', { seat: id, to: id }),
  command('returnCards', { seat: id }),
  command('standIn', { seat: id }),
  command('passHost', { seat: id }),
  command('breakLock', { id }),
  command('resume', {}),
  command('deleteTable', {}),
] as const;

export const anyCommand = z.discriminatedUnion(
  'type',
  [...cardCommands, ...equipmentCommands, ...playCommands, ...seatCommands, ...claimCommands, ...hostCommands],
  { error: 'is not a known command' },
);

/** Anything that a client can ask of a table. */
export type Command = z.infer<typeof anyCommand>;
type CommandsByType = { [Each in Command as Each['type']]: Each };
export type CommandOf<Type extends Command['type']> = CommandsByType[Type];

export type CardVerb = z.infer<(typeof cardCommands)[number]>['type'];
export type FurnishingVerb = z.infer<(typeof equipmentCommands)[number]>['type'];
export type PlayVerb = z.infer<(typeof playCommands)[number]>['type'];
export type SeatVerb = z.infer<(typeof seatCommands)[number]>['type'];
export type ClaimVerb = z.infer<(typeof claimCommands)[number]>['type'];
export type HostVerb = z.infer<(typeof hostCommands)[number]>['type'];

/** Something done by hand, which a game's area may leave free. */
export type Verb = Exclude<CardVerb | FurnishingVerb, 'grab' | 'release'>;

export const VERB_NAMES: readonly Verb[] = [...cardCommands, ...equipmentCommands]
  .map(({ shape }) => shape.type.value)
  .filter((type) => type !== 'grab' && type !== 'release');

/** What a host chooses before a refereed game starts. */
export type Setup = z.infer<typeof setup>;

/** What a host can change at any time. */
export type Settings = z.infer<typeof settings>;
