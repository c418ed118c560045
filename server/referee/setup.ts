import { z } from 'zod';
import type { GameInfo, OptionSchema } from '../../schema/api.ts';
import type { Setup } from '../../schema/commands.ts';
import { describeIssues } from '../../schema/fields.ts';
import type { CardKind } from '../../schema/kinds.ts';
import { refuse } from '../../schema/refusal.ts';
import type { Definition, Game } from '../rules/game.ts';
import { byLanguage } from '../rules/words.ts';
import type { Records } from '../table/records.ts';
import { botLevels, botNames } from './bot-names.ts';

export type FullSetup = Records['about']['setup'];

const optionValues = z.record(z.string(), z.unknown());

export function usualSeats({ seats, isDropIn }: Definition): number {
  return seats.usual ?? (isDropIn ? seats.max : Math.min(Math.max(4, seats.min), seats.max));
}

/** Every option's value, or a refusal that names the one that is wrong. */
export function parseOptions({ options }: Definition, given: object): Record<string, unknown> {
  const parsed = (options ?? z.object({})).safeParse(given);
  return parsed.success ? optionValues.parse(parsed.data) : refuse('bad-setup', describeIssues(parsed.error));
}

/** Fills in what a host left out, from `current` or the defaults. Naming a preset resets the options to it. */
export function resolveSetup(game: Game, wish: Setup, current?: FullSetup): FullSetup {
  const { definition } = game;
  const { min, max } = definition.seats;
  const presets = new Map(Object.entries(definition.presets ?? {}));
  const oneOf = (what: string, name: string, names: string[]): string =>
    names.includes(name)
      ? name
      : refuse('bad-setup', `there is no ${what} "${name}" (choices: ${names.join(', ') || 'none'})`);

  const preset =
    wish.preset === undefined
      ? (current?.preset ?? [...presets.keys()][0])
      : oneOf('preset', wish.preset, [...presets.keys()]);
  const base = current && wish.preset === undefined ? current.options : presets.get(preset ?? '');
  const options = parseOptions(definition, { ...base, ...wish.options });
  for (const name of Object.keys(wish.options ?? {})) oneOf('option', name, Object.keys(optionSchemas(definition)));

  const bots = wish.bots ?? current?.bots ?? 0;
  const seats = wish.seats ?? Math.min(Math.max(current?.seats ?? usualSeats(definition), bots + 1), max);
  if (min === max && seats !== min)
    refuse('bad-setup', { text: ['setup.seatsExactly', { text: definition.name }, min, seats] });
  if (seats < min || seats > max)
    refuse('bad-setup', { text: ['setup.seatRange', { text: definition.name }, min, max, seats] });
  if (bots > 0 && definition.isDropIn) refuse('bad-setup', { text: ['setup.noBots', { text: definition.name }] });
  if (bots >= seats) refuse('bad-setup', { text: ['setup.noSeatLeft', bots, seats] });
  const bot = oneOf('bot', wish.bot ?? current?.bot ?? botNames(game)[0] ?? '', botNames(game));
  return { ...(preset !== undefined && { preset }), options, seats, bots, bot };
}

export function deckOf({ deck }: Definition, { options, seats }: FullSetup): readonly CardKind[] {
  return typeof deck === 'function' ? deck(options, seats) : deck;
}

/** How many teams there are, or undefined if each seat plays for itself. */
export function teamsOf({ teams }: Definition, { options, seats }: FullSetup): number | undefined {
  const count = typeof teams === 'function' ? teams(options, seats) : teams;
  if (count !== undefined && !(Number.isInteger(count) && count >= 1))
    throw new RangeError(`There cannot be ${count} teams.`);
  return count !== undefined && count < seats ? count : undefined;
}

const jsonSchema = z.object({ properties: z.record(z.string(), z.custom<OptionSchema>()) });

function optionSchemas({ options }: Definition): Record<string, OptionSchema> {
  return options ? jsonSchema.parse(z.toJSONSchema(options, { io: 'input' })).properties : {};
}

/** What a client needs to show a game and to set it up. */
export function describeGame(game: Game): GameInfo {
  const { definition } = game;
  const { id, name, summary = '', seats, isDropIn = false, presets = {}, rulesPage = {} } = definition;
  const deck = deckOf(definition, resolveSetup(game, {}));
  const cover = definition.cover?.flatMap((kind) => deck.find((each) => each.id === kind) ?? []) ?? deck.slice(-3);
  return {
    id,
    name,
    summary,
    ...(definition.genre && { genre: definition.genre }),
    seats: { ...seats, usual: usualSeats(definition) },
    isDropIn,
    cover: cover.map(({ id, name }) => ({ id, name })),
    options: optionSchemas(definition),
    presets: Object.fromEntries(
      Object.entries(presets).map(([name, values]) => [name, parseOptions(definition, values)]),
    ),
    bots: isDropIn ? [] : botLevels(game),
    rulesPage: typeof rulesPage === 'string' ? { en: rulesPage } : rulesPage,
    translations: byLanguage(definition.translations),
  };
}
