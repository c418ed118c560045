import type { Rules } from '../rules/game.ts';
import type { Records } from '../table/records.ts';
import type { Seat, Table } from '../table/table.ts';
import type { Referee } from './referee.ts';
import { addSeat } from './seating.ts';

type Latecomer = NonNullable<Records['about']['latecomers']>[number];

/** The seats that no player has, with those that a player has left first. */
function freeSeats({ seats }: Table): Seat[] {
  return seats.filter(({ player }) => player === null).sort((a, b) => Number(b.isLeft ?? 0) - Number(a.isLeft ?? 0));
}

/** The rules for players who come and go, if they apply at this table. */
function buyInRules({ game: { rules }, t }: Referee): Pick<Rules, 'joined' | 'left'> {
  return rules.buysIn?.(t) === false ? {} : rules;
}

/** How many seats the game can still gain. Teams would become uneven, so a game of teams gains none. */
function roomToGrow(referee: Referee): number {
  const {
    table,
    game: { definition },
  } = referee;
  return buyInRules(referee).joined && definition.teams === undefined ? definition.seats.max - table.seats.length : 0;
}

/** Whether one more latecomer could be seated, beside so many others. */
export function hasSeatLater(referee: Referee, others: number): boolean {
  return freeSeats(referee.table).length + roomToGrow(referee) > others;
}

function seatLatecomer(referee: Referee, { player, name }: Latecomer): string | undefined {
  const { table, game, isPlaying } = referee;
  // A seat that is out has no more to play, unless the game takes newcomers in.
  const free = freeSeats(table).find(({ isOut }) => !isOut || !isPlaying || buyInRules(referee).joined);
  const isNew = isPlaying && !free?.isLeft && roomToGrow(referee) > 0;
  const id = isNew ? addSeat(table, game.definition, { name, player, bot: null }) : free?.id;
  if (id === undefined) return undefined;
  // The game was half played without them, so it is not theirs until they move in it.
  table.updateSeat(id, { name, player, bot: null, chips: 0, isOut: false, isLeft: undefined, isAbsent: isPlaying });
  table.ledger.set('secrets', id, null);
  const { setup, host } = table.about;
  const seats = Math.max(setup.seats, table.seats.length);
  const bots = Math.min(setup.bots, seats - table.seats.filter((seat) => seat.player !== null).length);
  table.updateAbout({ host: host ?? id, setup: { ...setup, seats, bots } });
  table.log({ text: ['log.joined', name] });
  return id;
}

/** Between deals or games: puts out the seats that have been left, if the rules say so, and seats those who are waiting. */
export function changeSeats(referee: Referee, isPresent: (player: string) => boolean): void {
  const { table, isPlaying } = referee;
  const tell = (news: 'joined' | 'left', id: string): void => {
    const seat = referee.t.seats.find((each) => each.id === id);
    if (seat && isPlaying) buyInRules(referee)[news]?.(referee.t, seat);
  };
  for (const { id, isLeft, isOut } of isPlaying && buyInRules(referee).left ? table.seats : []) {
    if (!isLeft || isOut) continue;
    table.updateSeat(id, { isOut: true });
    tell('left', id);
  }
  const { latecomers, removedPlayers } = table.about;
  if (!latecomers) return;
  const unseated = latecomers.filter((latecomer) => {
    const { player } = latecomer;
    if (!isPresent(player) || removedPlayers.includes(player) || table.seats.some((seat) => seat.player === player))
      return false;
    const id = seatLatecomer(referee, latecomer);
    if (id !== undefined) tell('joined', id);
    return id === undefined;
  });
  table.updateAbout({ latecomers: unseated.length > 0 ? unseated : undefined });
}
