import { LANGUAGES } from '../../locales/index.ts';
import { translate } from '../../locales/translate.ts';
import type { Setup } from '../../schema/commands.ts';
import { PLACES } from '../../schema/geometry.ts';
import type { AreaShape } from '../rules/areas.ts';
import { freedomOf } from '../rules/areas.ts';
import type { Definition, Game } from '../rules/game.ts';
import { gather } from '../table/decks.ts';
import { Ledger } from '../table/ledger.ts';
import { releaseThings } from '../table/mats.ts';
import { moveWhole } from '../table/move.ts';
import type { Random } from '../table/random.ts';
import { ONLY, type Records } from '../table/records.ts';
import { Table } from '../table/table.ts';
import { mainAreaOf } from '../table/verbs/actor.ts';
import { eachArea, seatAreaId } from './declared-areas.ts';
import { type FullSetup, resolveSetup, teamsOf } from './setup.ts';

/** Where each newcomer sits when players come and go: opposite, then the sides, then the corners. Nobody moves up. */
const DROP_IN_PLACES = [0, 4, 2, 6, 1, 5, 3, 7];

/** A table with its shared areas, and as yet no seats or cards. */
export function newTable(game: Game, code: string, setup: Setup, random: Random): Table {
  return tableFor(game, code, resolveSetup(game, setup), random);
}

/** The same, for a set-up that has been resolved. */
export function tableFor(game: Game, code: string, setup: FullSetup, random: Random): Table {
  const { id, version } = game.definition;
  const ledger = new Ledger();
  ledger.set('about', ONLY, {
    code,
    game: id,
    gameVersion: version,
    host: null,
    settings: {
      isLocked: false,
      allowsSpectators: true,
      allowsHints: false,
      allowsRemotePictures: false,
      turnSeconds: 0,
    },
    setup,
    seatsMade: 0,
    removedPlayers: [],
  });
  ledger.set('play', ONLY, { phase: 'waiting', games: 0, result: null });
  const table = new Table(ledger, random);
  addMissingAreas(table, game.definition);
  ledger.commit();
  return table;
}

export function addMissingAreas(table: Table, { areas, seatAreas = {}, isDropIn }: Definition): void {
  const add = (id: string, owner: string | null, shape: AreaShape): void => {
    const { style, hidesEmpty, spread } = shape;
    const area = table.areas.get(id);
    // How an area is drawn follows the game, so that a table which was saved before it changed looks as a new one does.
    if (area && (area.record.style !== style || area.record.hidesEmpty !== hidesEmpty || area.record.spread !== spread))
      area.update({ style, hidesEmpty, spread });
    if (area) return;
    const { layout, size, isShared, name = '', facing = null, isHidden = false, sortBy = null } = shape;
    table.addArea(id, {
      width: size.width,
      height: size.height,
      layout,
      name,
      owner,
      isShared,
      isHidden,
      sortBy,
      facing,
      style,
      hidesEmpty,
      spread,
      seenBy: shape.seenBy,
      isAdded: false,
      free: freedomOf(shape, isDropIn),
    });
  };
  for (const [name, shape] of eachArea(areas)) add(name, null, shape);
  for (const { id } of table.seats) {
    for (const [name, shape] of eachArea(seatAreas)) add(seatAreaId(name, id), id, shape);
  }
}

export function addSeat(
  table: Table,
  definition: Definition,
  who: Pick<Records['seats'], 'name' | 'player' | 'bot'>,
): string {
  let index = 0;
  while (table.seats.some((seat) => seat.index === index)) index += 1;
  // An id is never used twice, so nothing meant for one player reaches the next.
  const seatsMade = table.about.seatsMade + 1;
  const id = `s${seatsMade}`;
  table.updateAbout({ seatsMade, host: table.about.host ?? (who.player === null ? null : id) });
  table.ledger.set('seats', id, { index, place: DROP_IN_PLACES[index] ?? 0, isOut: false, chips: 0, ...who });
  if (!definition.isDropIn) spaceSeats(table, definition);
  addMissingAreas(table, definition);
  return id;
}

/** Puts a seat's cards and things back on the table, the cards closed and shuffled. */
export function returnCards(table: Table, seat: string): void {
  const owned = [...table.areas.values()].filter((area) => area.owner === seat);
  const main = mainAreaOf(table) ?? [...table.areas.values()].find((area) => area.owner === null);
  if (!main) return;
  const cards = owned.flatMap((area) => area.cards);
  if (cards.length > 0) gather(cards, main);
  for (const thing of owned.flatMap((area) => area.things)) {
    if (main.layout === 'free') moveWhole(thing, main, table.freeSpotIn(main));
    else thing.remove();
  }
}

export function removeSeat(table: Table, definition: Definition, seat: string): void {
  returnCards(table, seat);
  for (const area of [...table.areas.values()]) {
    if (area.owner === seat) table.removeArea(area);
    else if (area.record.heldOutTo === seat) area.update({ heldOutTo: null });
  }
  for (const card of table.cards.values()) card.keepFollowers(~table.seatBit(seat));
  releaseThings(table, seat);
  table.ledger.set('seats', seat, null);
  table.ledger.set('secrets', seat, null);
  if (!definition.isDropIn) spaceSeats(table, definition);
}

/** Seats bots, or sends them away, until the table has as many seats as its set-up says. */
export function fillWithBots(table: Table, definition: Definition): void {
  const { seats, bot } = table.about.setup;
  for (const seat of table.seats.toReversed()) {
    if (seat.player === null && table.seats.length > seats) removeSeat(table, definition, seat.id);
    else table.updateSeat(seat.id, { isOut: false, isLeft: undefined, bot: seat.bot === null ? null : bot });
  }
  while (table.seats.length < seats) {
    const name = freeBotName(table);
    addSeat(table, definition, { name, player: null, bot });
  }
  spaceSeats(table, definition);
}

export function freeBotName({ about, seats }: Table): string {
  const language = LANGUAGES.find((each) => each === about.language) ?? 'en';
  const names = translate(language, 'guest.bots').split(', ');
  return names.find((free) => seats.every(({ name }) => name !== free)) ?? translate(language, 'game.bot');
}

/** Before a game, a seat's index is the chair that its player chose, so the gaps stay for bots and newcomers. */
export function spaceSeats(table: Table, definition: Definition): void {
  const { seats, about, play } = table;
  const teams = teamsOf(definition, about.setup);
  const keepsGaps = play.phase === 'waiting' && seats.every(({ index }) => index < about.setup.seats);
  if (about.teams !== teams) table.updateAbout({ teams });
  for (const [order, seat] of seats.entries()) {
    const index = keepsGaps ? seat.index : order;
    const place = definition.isDropIn ? (DROP_IN_PLACES[index] ?? 0) : Math.round((order * PLACES) / seats.length);
    const team = teams && index % teams;
    if (seat.index !== index || seat.place !== place || seat.team !== team)
      table.updateSeat(seat.id, { index, place, team });
  }
}
