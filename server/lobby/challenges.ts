import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { GameInfo } from '../../schema/api.ts';
import { ACCOUNT_LIMITS, type Challenge } from '../../schema/lobby.ts';
import { refuse } from '../../schema/refusal.ts';
import type { Plugins } from '../plugins/load.ts';
import type { Tables } from '../room/tables.ts';
import type { Database, Schema } from '../store/database.ts';
import { refuseAccount } from './refusal.ts';
import { lockPlayers, newId } from './rows.ts';

type Row = Schema['challenges'];

export interface ChallengesOptions {
  db: Database;
  tables: Tables;
  plugins: Plugins;
  isOnline(player: string): boolean;
  /** These players' challenges have changed. */
  changed(players: string[]): void;
}

/** The result of answering a challenge. `code` is its table, if that is ready. */
export type Outcome = Pick<Row, 'id' | 'code'>;

function involving(players: string[]): (row: ExpressionBuilder<Schema, 'challenges'>) => Expression<SqlBool> {
  return (row) => row.or([row('challenger', 'in', players), row('challenged', 'in', players)]);
}

function partiesTo(rows: Row[]): string[] {
  return [...new Set(rows.flatMap(({ challenger, challenged }) => [challenger, challenged]))];
}

function expiry(): number {
  return Date.now() + ACCOUNT_LIMITS.challengeSeconds * 1000;
}

/** Challenges between players. Whatever can start a game holds both players' locks, so that each gets one game. */
export class Challenges {
  readonly #options: ChallengesOptions;
  readonly #db: Database;

  constructor(options: ChallengesOptions) {
    this.#options = options;
    this.#db = options.db;
  }

  async of(player: string): Promise<Challenge[]> {
    const now = Date.now();
    const rows = await this.#db
      .selectFrom('challenges')
      .where(involving([player]))
      .where('expires_at', '>', now)
      .innerJoin('players as sender', 'sender.id', 'challenger')
      .innerJoin('players as receiver', 'receiver.id', 'challenged')
      .innerJoin('accounts as senders', 'senders.player', 'challenger')
      .innerJoin('accounts as receivers', 'receivers.player', 'challenged')
      .selectAll('challenges')
      .select(['sender.name as fromName', 'senders.picture as fromPicture'])
      .select(['receiver.name as toName', 'receivers.picture as toPicture'])
      .orderBy('expires_at')
      .execute();
    return rows.map(({ id, game, state, code, ...row }) => ({
      id,
      game,
      state,
      code,
      from: { player: row.challenger, name: row.fromName, picture: row.fromPicture },
      to: { player: row.challenged, name: row.toName, picture: row.toPicture },
      millisecondsLeft: Number(row.expires_at) - now,
    }));
  }

  /** Challenging someone whose own challenge to the same game is waiting accepts theirs. */
  async make(challenger: string, challenged: string, game: string, language: string): Promise<Outcome> {
    const { isOnline, changed } = this.#options;
    const { name, seats } = this.#game(game);
    if (seats.max < 2) refuseAccount('not-for-two', name);
    if (challenger === challenged) refuseAccount('own-challenge');
    if (!isOnline(challenged)) refuseAccount('not-online');
    const pair = [challenger, challenged];
    const { row, dropped } = await this.#db.transaction().execute(async (transaction) => {
      if ((await lockPlayers(transaction, pair)).size < 2) refuseAccount('not-online');
      const waiting = await transaction
        .selectFrom('challenges')
        .selectAll()
        .where(involving([challenger]))
        .where('state', 'in', ['open', 'starting'])
        .where('expires_at', '>', Date.now())
        .execute();
      const standing = waiting.find((each) => partiesTo([each]).includes(challenged));
      const isTheirs = standing?.challenger === challenged;
      if (standing?.state === 'open' && standing.game !== game)
        refuseAccount(isTheirs ? 'challenge-differs' : 'challenge-pending');
      if (standing?.state === 'open' && isTheirs) return { row: standing, dropped: await claim(transaction, standing) };
      if (standing) return { row: standing };
      if (waiting.filter((each) => each.challenger === challenger).length >= ACCOUNT_LIMITS.challengesSent)
        refuseAccount('too-many-challenges', ACCOUNT_LIMITS.challengesSent);
      const row: Row = { id: newId(), challenger, challenged, game, state: 'open', code: null, expires_at: expiry() };
      await transaction.insertInto('challenges').values(row).execute();
      return { row };
    });
    if (dropped) return this.#start(row, dropped, language);
    changed(pair);
    return { id: row.id, code: null };
  }

  async accept(id: string, challenged: string, language: string): Promise<Outcome> {
    const challenges = this.#db.selectFrom('challenges').selectAll().where('id', '=', id);
    const row =
      (await challenges.where('challenged', '=', challenged).executeTakeFirst()) ?? refuseAccount('challenge-gone');
    if (!this.#options.isOnline(row.challenger)) {
      await this.withdraw(id, row.challenger);
      refuseAccount('not-online');
    }
    const dropped = await this.#db.transaction().execute(async (transaction) => {
      await lockPlayers(transaction, partiesTo([row]));
      return claim(transaction, row);
    });
    return this.#start(row, dropped, language);
  }

  async decline(id: string, challenged: string): Promise<void> {
    const rows = await this.#db
      .updateTable('challenges')
      .set({ state: 'declined' })
      .where((row) => row.and({ id, challenged, state: 'open' }))
      .returningAll()
      .execute();
    this.#announce(rows);
  }

  async withdraw(id: string, challenger: string): Promise<void> {
    const rows = await this.#db
      .deleteFrom('challenges')
      .where((row) => row.and({ id, challenger, state: 'open' }))
      .returningAll()
      .execute();
    this.#announce(rows);
  }

  /** Drops the open challenges from and to a player who has logged out. */
  async dropAll(player: string): Promise<void> {
    this.#options.changed(partiesTo(await dropOpen(this.#db, [player])));
  }

  #announce(rows: Row[]): void {
    if (rows.length === 0) refuseAccount('challenge-gone');
    this.#options.changed(partiesTo(rows));
  }

  #game(id: string): GameInfo {
    const { plugins } = this.#options;
    return plugins.get(id)?.info ?? refuse('no-such-game', id, [...plugins.keys()].join(', '));
  }

  async #start(row: Row, dropped: Row[], language: string): Promise<Outcome> {
    const { id, game } = row;
    try {
      const { seats, isDropIn } = this.#game(game);
      const people = this.#db.selectFrom('players').select(['id', 'name']);
      const players = await Promise.all(
        partiesTo([row]).map((player) => people.where('id', '=', player).executeTakeFirstOrThrow()),
      );
      // A drop-in table keeps its room for friends. Any other game gets as few bots as it can be played with.
      const setup = isDropIn ? {} : { seats: Math.max(2, seats.min) };
      const code = await this.#options.tables.create(game, { setup, players, isChallenge: true, language });
      const accepted = { state: 'accepted', code, expires_at: expiry() } as const;
      await this.#db.updateTable('challenges').set(accepted).where('id', '=', id).execute();
      return { id, code };
    } catch (error) {
      await this.#db.deleteFrom('challenges').where('id', '=', id).execute();
      throw error;
    } finally {
      this.#options.changed(partiesTo([row, ...dropped]));
    }
  }
}

function dropOpen(db: Database, players: string[]): Promise<Row[]> {
  return db.deleteFrom('challenges').where(involving(players)).where('state', '=', 'open').returningAll().execute();
}

/** Takes an open challenge to start its game, and drops and returns both players' others. */
async function claim(transaction: Database, row: Row): Promise<Row[]> {
  const { numUpdatedRows } = await transaction
    .updateTable('challenges')
    .set({ state: 'starting' })
    .where((each) => each.and({ id: row.id, state: 'open' }))
    .where('expires_at', '>', Date.now())
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) refuseAccount('challenge-gone');
  return dropOpen(transaction, partiesTo([row]));
}
