import { eachArea } from '../referee/declared-areas.ts';
import type { Referee, RefereeOptions } from '../referee/referee.ts';
import { addSeat } from '../referee/seating.ts';
import { stepAndCommit } from '../referee/step.ts';
import type { Game } from '../rules/game.ts';
import type { Shape } from '../rules/shape.ts';
import type { CardArea } from '../table/area.ts';
import { ONLY } from '../table/records.ts';
import { headless } from './headless.ts';
import { areaNamed, layOut, type PositionBase, type PositionCard } from './position.ts';

const DEALS_TRIED = 100;

/** Deals a game, and changes it into a `Position`. */
export function openPosition(
  game: Game,
  position: object,
  refereeOptions: RefereeOptions,
): { referee: Referee; seed: string | number | undefined } {
  const shared = eachArea(game.definition.areas).map(([name]) => name);
  const entries = Object.entries(position).flatMap(([name, given]): [string, PositionCard[]][] =>
    shared.includes(`${name}.0`)
      ? Object.entries<PositionCard[]>(given).map(([number, cards]) => [`${name}.${number}`, cards])
      : [[name, given]],
  );
  const isArea = ([name]: [string, unknown]): boolean => shared.includes(name);
  const given: PositionBase<Shape & { state: object; options: object }> = Object.fromEntries(
    entries.filter((entry) => !isArea(entry)),
  );
  const {
    seats,
    preset,
    options,
    seed,
    state,
    out = [],
    secrets = [],
    totals,
    waiting,
    seatAreas,
    hands,
    ...unknown
  } = given;
  const bySeat = Object.entries({ ...seatAreas, ...(hands && { hand: hands }) });
  const named = Math.max(0, ...bySeat.map(([, lists]) => lists?.length ?? 0));
  const setup = {
    preset,
    options: { ...options },
    seats: seats ?? (named > 0 ? Math.max(named, game.definition.seats.min) : undefined),
  };
  const deal = (from: string | number): Referee => {
    const referee = headless(game, setup, String(from), refereeOptions);
    seatPlayers(referee);
    stepAndCommit(referee, () => referee.start(), 0);
    return referee;
  };
  const isLedByFirst = ({ t, display: { turn } }: Referee): boolean => turn.length === 0 || turn.includes(t.seat(0).id);
  let referee = deal(seed ?? 0);
  for (let next = 1; seed === undefined && next < DEALS_TRIED && !isLedByFirst(referee); next++) referee = deal(next);

  const sides = referee.t.teams.length;
  if (totals && totals.length !== sides)
    throw new Error(`\`totals\` has a number for each of the ${sides} teams or seats, not [${totals}].`);

  const wanted = new Map<CardArea, readonly PositionCard[]>();
  for (const name of Object.keys(unknown)) areaNamed(referee, name, undefined);
  for (const [name, cards] of entries.filter(isArea)) if (cards) wanted.set(referee.table.area(name), cards);
  for (const [name, lists = []] of bySeat) {
    for (const [seat, cards] of lists.entries()) wanted.set(areaNamed(referee, name, seatIdOf(referee, seat)), cards);
  }
  const arrange = (): void => {
    for (const key of referee.table.ledger.all('timers').keys()) referee.table.ledger.set('timers', key, null);
    layOut(referee, wanted);
    for (const seat of out) referee.table.updateSeat(seatIdOf(referee, seat), { isOut: true });
    if (state !== undefined) referee.t.state = merged(referee.t.state, structuredClone(state));
    for (const [seat, secret] of secrets.entries()) referee.t.seat(seat).secret = secret;
    if (totals) referee.table.ledger.set('sheet', ONLY, { deals: [], totals: [...totals], summary: [] });
    if (waiting) referee.agenda.clear();
    referee.agenda.begin();
    for (const { name, argument, seats: asked } of waiting ?? [])
      referee.agenda.add(
        name,
        argument,
        asked?.map((seat) => seatIdOf(referee, seat)),
      );
  };
  stepAndCommit(referee, arrange, 0);
  return { referee, seed };
}

export function seatIdOf({ table: { seats } }: Referee, seat: number): string {
  const id = seats[seat]?.id;
  if (id === undefined) throw new RangeError(`There is no seat ${seat}: they run from 0 to ${seats.length - 1}.`);
  return id;
}

/** Seats people named A, B, C and so on. */
function seatPlayers({ table, game }: Referee): void {
  for (const name of 'ABCDEFGH'.slice(0, table.about.setup.seats)) {
    addSeat(table, game.definition, { name, player: name, bot: null });
  }
}

function merged(state: unknown, changes: unknown): unknown {
  const hasFields = (value: unknown): value is object =>
    typeof value === 'object' && value !== null && !Array.isArray(value);
  return hasFields(state) && hasFields(changes) ? { ...state, ...changes } : changes;
}
