import { randomUUID } from 'node:crypto';
import type { Setup } from '../../schema/commands.ts';
import { describeIssues } from '../../schema/fields.ts';
import { STANDARD_KINDS } from '../../schema/kinds.ts';
import { eachArea, seatAreaId } from '../referee/declared-areas.ts';
import { migrate } from '../referee/migrate.ts';
import { Referee } from '../referee/referee.ts';
import { addSeat, newTable } from '../referee/seating.ts';
import { deckOf } from '../referee/setup.ts';
import { stepAndCommit } from '../referee/step.ts';
import { freedomOf } from '../rules/areas.ts';
import type { Definition, Game } from '../rules/game.ts';
import { Ledger } from '../table/ledger.ts';
import { type Random, SeededRandom } from '../table/random.ts';
import { type Diff, ONLY } from '../table/records.ts';
import { Table } from '../table/table.ts';

export function newRandom(): Random {
  return new SeededRandom(randomUUID());
}

export function tableAt(position: Diff): Table {
  return new Table(new Ledger([position]), newRandom());
}

/** The secrets that have been assigned, and then what is waiting, as the calls that asked for it. */
export function beyondState(table: Table): string[] {
  const { seats, ledger } = table;
  const secrets = seats.flatMap(({ id }, index) => {
    const secret = ledger.get('secrets', id);
    return secret === undefined ? [] : [`t.seat(${index}).secret: ${secret}`];
  });
  const waiting = (ledger.get('agenda', ONLY) ?? []).map(({ name, argument, seats: asked }) => {
    const call = [`'${name}'`, argument ?? []].flat().join(', ');
    const indexes = asked?.map((id) => seats.findIndex((seat) => seat.id === id));
    return indexes ? `t.ask([${indexes.join(', ')}], ${call})` : `t.later(${call})`;
  });
  return [...secrets, ...waiting];
}

/** A game just dealt, with a player in every seat. */
export function firstPosition(game: Game, setup: Setup): Diff {
  const table = newTable(game, 'DEV', { ...setup, bots: 0 }, newRandom());
  table.updateAbout({ settings: { ...table.about.settings, allowsHints: true } });
  for (let index = 0; index < table.about.setup.seats; index++) {
    addSeat(table, game.definition, { name: `Seat ${index}`, player: `player-${index}`, bot: null });
  }
  const referee = new Referee(game, table);
  stepAndCommit(referee, () => referee.start(), 0);
  return table.ledger.snapshot();
}

/** Gives each area its declared name and habits. It throws if one has gone, or its cards could not lie as they do. */
function refitAreas(table: Table, { areas, seatAreas = {}, isDropIn }: Definition): void {
  const declared = new Map(eachArea(areas));
  for (const [name, shape] of eachArea(seatAreas)) {
    for (const { id } of table.seats) declared.set(seatAreaId(name, id), shape);
  }
  for (const area of table.areas.values()) {
    const { record } = area;
    if (record.isAdded) continue;
    const shape = declared.get(area.id);
    const isSame =
      shape?.layout === record.layout &&
      shape.size.width === record.width &&
      shape.size.height === record.height &&
      shape.isShared === record.isShared &&
      (shape.isHidden ?? false) === record.isHidden &&
      (shape.seenBy ?? null) === (record.seenBy ?? null) &&
      (shape.facing ?? null) === record.facing;
    if (!isSame) throw new Error(`The area "${area.id.split(':')[0]}" changed.`);
    area.update({ name: shape.name ?? '', sortBy: shape.sortBy ?? null, free: freedomOf(shape, isDropIn) });
  }
}

/** Gives each kind of card its declared fields. It throws if the deck now has other cards. */
function refitDeck({ ledger, about }: Table, definition: Definition): void {
  const dealt = [...ledger.all('decks').values()][0]?.kinds ?? [];
  const declared = deckOf(definition, about.setup);
  if (dealt.join() !== declared.map(({ id }) => id).join()) throw new Error('The deck changed.');
  for (const kind of declared) ledger.set('kinds', kind.id, STANDARD_KINDS.get(kind.id) === kind ? null : kind);
}

/** The position under changed rules. It throws, with the cause, if they cannot take it up. */
export function carryOver(position: Diff, game: Game): Diff {
  const { definition } = game;
  const table = tableAt(position);
  migrate(table, game);
  const { ledger, seats, about } = table;
  if (about.game !== definition.id) throw new Error('The game has another id.');
  if (seats.length < definition.seats.min || seats.length > definition.seats.max) throw new Error('The seats changed.');
  refitAreas(table, definition);
  if (!definition.isDropIn) refitDeck(table, definition);
  const state = ledger.get('state', ONLY);
  const parsed = definition.state?.safeParse(state === undefined ? undefined : JSON.parse(state));
  if (parsed?.error) throw new Error(`The state no longer fits its schema: ${describeIssues(parsed.error)}`);
  // A field that has just been added with a default is filled in, so the game can go on.
  if (parsed) ledger.set('state', ONLY, JSON.stringify(parsed.data) ?? null);
  return ledger.snapshot();
}
