import { z } from 'zod';
import { GENRES } from '../../schema/api.ts';
import { VERB_NAMES } from '../../schema/commands.ts';
import { describeIssues, picture } from '../../schema/fields.ts';
import { LIMITS } from '../../schema/limits.ts';
import type { Game } from '../rules/game.ts';
import { isText } from '../rules/text.ts';
import { cardKind } from '../table/records.ts';
import { eachArea, layoutOf } from './declared-areas.ts';
import { deckOf, describeGame, resolveSetup } from './setup.ts';

// Neither list may grow, or a game would stop loading. An area hides a later member of the same name.
const TABLE_WORDS = ['seats', 'state', 'options', 'random', 'seat', 'next', 'log', 'reveal', 'timer', 'gather', 'end'];
const SEAT_WORDS = ['id', 'index', 'name', 'isBot', 'isAway', 'isOut', 'chips', 'drag', 'tap', 'press', 'pick'];

const callable = z.custom((value) => typeof value === 'function', 'must be a function');
const schema = z.custom((value) => value instanceof z.ZodType, 'must be a zod schema');
const seatCount = z.int().min(1).max(LIMITS.seats);
const byLanguage = <Value extends z.ZodType>(value: Value): z.ZodType =>
  z.partialRecord(z.enum(['en', 'ko', 'ja']), value);

const area = z.strictObject(
  {
    layout: z.enum(['free', 'pile', 'fan', 'row', 'grid']),
    size: z.object({ width: z.number().min(100).max(10_000), height: z.number().min(100).max(10_000) }),
    isShared: z.boolean(),
    sortBy: z.enum(['suit', 'rank']).optional(),
    isHidden: z.boolean().optional(),
    seenBy: z.enum(['team', 'others']).optional(),
    style: z.enum(['column', 'trick', 'won', 'tray', 'rows']).optional(),
    hidesEmpty: z.boolean().optional(),
    spread: z.int().min(1).optional(),
    copies: z.int().min(1).max(LIMITS.areas).optional(),
    name: z.string().optional(),
    facing: z.enum(['up', 'down']).optional(),
    free: z
      .union([z.literal(true), z.array(z.enum(VERB_NAMES))], `must be true, or a list of: ${VERB_NAMES.join(', ')}`)
      .optional(),
  },
  {
    error: (issue) =>
      issue.code === 'invalid_type' ? 'must be made by pile(), hand(), fan(), row(), grid() or surface()' : undefined,
  },
);

function areas(taken: string[]): z.ZodType<Record<string, z.infer<typeof area>>> {
  return z.record(z.string(), area).superRefine((shapes, context) => {
    for (const name of Object.keys(shapes)) {
      if (taken.includes(name) || name in Object.prototype || !/^[a-zA-Z]\w{0,39}$/.test(name)) {
        context.addIssue({ code: 'custom', path: [name], message: 'cannot be the name of an area' });
      }
    }
  });
}

const layout = z.array(z.array(z.string()).min(1)).optional();
const schemas = z.record(z.string(), schema).optional();

const definition = z.strictObject({
  id: z.string().regex(/^[a-z0-9][a-z0-9-]{0,59}$/, 'must be lower-case letters, digits and hyphens'),
  name: z.string().min(1),
  version: z.int().min(1),
  summary: z.string().optional(),
  genre: z.enum(GENRES).optional(),
  seats: z
    .strictObject({ min: seatCount, max: seatCount, usual: seatCount.optional() })
    .refine(({ min, max }) => min <= max, 'min is above max'),
  isDropIn: z.boolean().optional(),
  deck: z.union(
    [z.array(z.unknown()), callable],
    'must be a list of kinds, such as standardDeck(), or a function that gives one',
  ),
  teams: z.union([seatCount, callable], 'must be a number of teams, or a function that gives one').optional(),
  allowsUndo: z.boolean().optional(),
  back: picture.optional(),
  banner: z.string().optional(),
  cover: z.array(z.string()).max(3).optional(),
  areas: areas(TABLE_WORDS)
    .refine((shapes) => Object.keys(shapes).length > 0, 'must have an area for the deck to start in')
    .refine(
      (shapes) => Object.values(shapes).every((shape) => shape.isShared),
      'a hand or a hidden area belongs in seatAreas',
    ),
  seatAreas: areas(SEAT_WORDS).optional(),
  layout,
  portrait: layout,
  state: schema.optional(),
  secret: z
    .custom(
      (value) => value instanceof z.ZodType && value.safeParse(undefined).success,
      'must be a zod schema that has a default or is optional',
    )
    .optional(),
  data: schema.optional(),
  questions: schemas,
  steps: schemas,
  options: z.custom((value) => value instanceof z.ZodObject, 'must be a z.object').optional(),
  presets: z.record(z.string(), z.record(z.string(), z.unknown())).optional(),
  rulesPage: z.union([z.string(), byLanguage(z.string())]).optional(),
  translations: z.record(z.string(), z.record(z.string(), z.string())).optional(),
});

const rules = z.strictObject({
  setup: callable.optional(),
  offers: callable.optional(),
  phase: callable.optional(),
  questions: z
    .record(
      z.string(),
      z.strictObject({
        title: z.custom((value) => isText(value) || typeof value === 'function', 'must be a text or a function'),
        offers: callable,
        within: z.int().min(0).max(3_600_000).optional(),
      }),
    )
    .optional(),
  steps: z.record(z.string(), callable).optional(),
  dealer: callable.optional(),
  highlight: callable.optional(),
  buysIn: callable.optional(),
  joined: callable.optional(),
  left: callable.optional(),
  order: callable.optional(),
  turn: callable.optional(),
  timers: callable.optional(),
  hud: callable.optional(),
  explain: callable.optional(),
  allows: callable.optional(),
  bots: z.record(z.string(), callable).optional(),
  search: z.strictObject({ value: callable.optional(), playout: callable.optional() }).optional(),
  migrate: callable.optional(),
});

const deck = z.object({ deck: z.array(cardKind).max(LIMITS.cards) });

function requireValid(shape: z.ZodType, value: unknown): void {
  const { error } = shape.safeParse(value);
  if (error) throw new Error(describeIssues(error));
}

function assertShape(game: unknown): asserts game is Game {
  if (typeof game !== 'object' || game === null || !('definition' in game) || !('rules' in game)) {
    throw new Error('its default export must be defineGame({ ... }).rules({ ... })');
  }
  requireValid(definition, game.definition);
  requireValid(rules, game.rules);
}

function checkNames({ definition, rules }: Game): void {
  for (const part of ['questions', 'steps'] as const) {
    const [declared, written] = [Object.keys(definition[part] ?? {}), Object.keys(rules[part] ?? {})];
    const odd = [...declared, ...written].find((name) => declared.includes(name) !== written.includes(name));
    if (odd) throw new Error(`${part}.${odd} must be both in the definition, as a schema, and in the rules`);
  }
  const shared = eachArea(definition.areas).map(([name]) => name);
  for (const rows of Object.values(layoutOf(definition) ?? {})) {
    const names = rows.flat(2);
    const odd = names.find((name, place) => !shared.includes(name) || names.indexOf(name) !== place);
    if (odd) throw new Error(`a layout names each shared area at most once, and cannot name "${odd}" here`);
  }
}

/** Throws, with the cause, unless this is a sound game. Plugins are loaded without a type check, so this stands in. */
export function checkGame(game: unknown): Game {
  assertShape(game);
  if (!game.definition.isDropIn && !game.rules.offers && !game.rules.phase)
    throw new Error('rules.offers is missing: only a game that isDropIn can do without');
  checkNames(game);
  for (const [preset, options] of Object.entries(game.definition.presets ?? {}))
    resolveSetup(game, { preset, options });
  requireValid(deck, { deck: deckOf(game.definition, resolveSetup(game, {})) });
  for (const [name, { type, enum: choices }] of Object.entries(describeGame(game).options)) {
    if (!choices && !['boolean', 'integer', 'number'].includes(String(type)))
      throw new Error(`options.${name} must be a boolean, a number or an enum`);
  }
  return game;
}
