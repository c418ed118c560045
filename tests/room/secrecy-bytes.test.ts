import { once } from 'node:events';
import { join } from 'node:path';
import { pack } from '@colyseus/msgpackr';
import { connect } from 'baize/client';
import { afterAll, expect, test, vi } from 'vitest';
import { MESSAGE } from '../../schema/protocol.ts';
import { playAtRandom } from '../../server/bots/playouts.ts';
import { loadPlugins } from '../../server/plugins/load.ts';
import { Referee } from '../../server/referee/referee.ts';
import { addSeat, newTable } from '../../server/referee/seating.ts';
import { stepAndCommit } from '../../server/referee/step.ts';
import { newCode } from '../../server/room/codes.ts';
import { noteSightings } from '../../server/table/audience.ts';
import { Ledger } from '../../server/table/ledger.ts';
import { SeededRandom } from '../../server/table/random.ts';
import { Table } from '../../server/table/table.ts';
import intrigue, { MOVE_LABELS } from '../support/intrigue-game.ts';
import { settled } from '../support/players.ts';
import { PROJECT } from '../support/process.ts';
import { openSocket, reserve } from '../support/raw.ts';
import { serverForTest } from '../support/scratch.ts';

const POSITIONS = 6;
const MOVES = 4;
const ROOM_DATA = 13;

/** A search runs against the clock, so here a hint comes from the game's own bot. The search has a test of its own. */
function withRepeatableHints({ definition, rules }) {
  const [first = ({ offers, random }) => random.pick(offers)] = Object.values(rules.bots ?? {});
  return { definition, rules: { ...rules, bots: { ...rules.bots, hard: first } } };
}

const games = Array.from((await loadPlugins([join(PROJECT, 'docs/recipes')])).values(), ({ game }) => game)
  .concat(intrigue)
  .filter(({ definition }) => !definition.isDropIn)
  .map(withRepeatableHints);

// Countdowns say how long is left, so the tables' clock stands still.
const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
afterAll(() => clock.mockRestore());

/** The records of a game after some random moves, with these players in its seats. */
function position(game, players, random) {
  const table = newTable(game, newCode(), {}, random);
  table.updateAbout({ settings: { ...table.about.settings, allowsHints: true } });
  for (const { id, name } of players.slice(0, table.about.setup.seats))
    addSeat(table, game.definition, { name, player: id, bot: null });
  const referee = new Referee(game, table);
  stepAndCommit(referee, () => referee.start(), 0);
  let records = table.ledger.snapshot();
  for (let left = random.int(40); left > 0 && playAtRandom(referee, random); left--)
    if (referee.offers.length > 0) records = table.ledger.snapshot();
  // Everyone forgets what no longer shows, so that those faces are permuted too.
  const forgetful = new Table(new Ledger([records]), random);
  for (const card of forgetful.cards.values()) card.update({ seenBy: 0 });
  noteSightings(forgetful);
  return forgetful.ledger.snapshot();
}

/** A socket that keeps every byte. `ask` resolves to those that came up to and with the reply to a command. */
async function listen(url, code, { token }, spectate) {
  const frames = [];
  const socket = await openSocket(await reserve(url, code, token, 'raw', spectate), {}, (frame) => frames.push(frame));
  let serial = 0;
  return async (command) => {
    socket.send(Buffer.concat([Buffer.from([ROOM_DATA, MESSAGE.command]), pack([++serial, serial, command])]));
    while (frames.at(-1)?.[0] !== ROOM_DATA) await once(socket, 'message');
    return frames.splice(0).map((frame) => frame.toString('latin1'));
  };
}

/**
 * Opens a table from its records on a freshly seeded server, and makes the moves that `next` gives. For each it yields
 * the bytes that the listener was sent, and what the rules made of it: where the cards went, and the game's state.
 */
async function* play(server, players, records, seat, next) {
  const start = new Ledger([records]);
  const { code, setup } = start.get('about', '');
  await server.restart();
  const { saves } = server.services;
  await saves.erase(code);
  await saves.append({ code, seq: 1, type: 'start', diff: records });
  const tables = [];
  for (const player of players.slice(0, setup.seats)) tables.push(await player.join(code));
  const ask = await listen(server.url, code, players[seat] ?? players.at(-1), seat === setup.seats);
  const audience = seat === setup.seats ? 2 ** seat - 1 : 1 << seat;
  try {
    for (let move = 0; move <= MOVES; move++) {
      const bytes = await ask({ type: move === 0 ? 'hint' : 'none' });
      const saved = new Ledger((await saves.load(code)).diffs);
      const cards = [...saved.all('cards')].sort(([a], [b]) => a - b);
      const seen = cards.filter(([, { seenBy }]) => (seenBy & audience) === audience).map(([key]) => key);
      const places = cards.map(([, { holder, isOpened, id }]) => [holder, isOpened, id]);
      const rules = ['state', 'play', 'agenda'].map((name) => saved.get(name, ''));
      yield { bytes, seen, outcome: JSON.stringify([rules, places, seen]) };
      await settled(...tables);
      const chosen = next(tables, move);
      if (!chosen || !(await chosen.table.send(chosen.command)).ok) return;
    }
  } finally {
    await Promise.all(tables.map((table) => table.leave()));
  }
}

const likeness = ({ id: _, pick, sets, ...offer }) => JSON.stringify(offer);

/** Any cards or amount that an offer takes. */
function answerTo({ pick, sets, amount }, random) {
  const cards = sets ? random.pick(sets) : pick && random.shuffle(pick.cards).slice(0, pick.min);
  return { cards, amount: amount && random.pick([amount.min, amount.max]) };
}

test.each(games.map((game) => [game.definition.id, game]))(
  'at %s, permuting the faces and secrets that a viewer may not see changes no byte on their socket',
  async (id, game) => {
    const server = await serverForTest({ games: [game], seed: id });
    const players = [];
    for (const name of 'ABCDEFGHW') players.push(await connect(server.url, { name }));
    const people = await Promise.all(players.map(({ token }) => server.services.players.byToken(token)));
    const random = new SeededRandom(id);
    const compared = { steps: 0, faces: 0 };
    const labels = new Set();
    // Where most moves turn on hidden cards, it takes more positions to compare enough of them.
    const needsMore = () => id === 'intrigue' || compared.steps <= 2 * POSITIONS;
    for (let round = 0; round < (needsMore() ? 5 : 1) * POSITIONS; round++) {
      const records = position(game, people, random);
      const seat = round % (new Ledger([records]).all('seats').size + 1);
      const moves = [];
      const anyMove = (tables) => {
        const offers = tables.flatMap((table) => table.view.offers.map((offer) => ({ table, offer })));
        if (offers.length === 0) return null;
        const { table, offer } = random.pick(offers);
        const answer = answerTo(offer, random);
        moves.push({ seat: tables.indexOf(table), offer: likeness(offer), answer, label: offer.prompt ?? offer.label });
        return { table, command: { type: 'choose', offer: offer.id, ...answer } };
      };
      const real = [];
      for await (const step of play(server, players, records, seat, anyMove)) real.push(step);

      const isUnseen = ([name, key]) => name === 'cards' && !real.some(({ seen }) => seen.includes(key));
      const kinds = random.shuffle(records.filter(isUnseen).map(([, , { kind }]) => kind));
      compared.faces += kinds.length;
      const isOthers = ([name, key]) => id === 'intrigue' && name === 'secrets' && key !== `s${seat + 1}`;
      const permuted = records
        .map((each) => (isUnseen(each) ? each.with(2, { ...each[2], kind: kinds.pop() }) : each))
        .map((each) => (isOthers(each) ? each.with(2, JSON.stringify({ bid: 1000 + round })) : each));
      const sameMove = (tables, number) => {
        const table = tables[moves[number]?.seat];
        const offer = table?.view.offers.find((each) => likeness(each) === moves[number].offer);
        const isSealed = offer?.label === 'Sealed bid' && moves[number].seat !== seat;
        const answer = isSealed ? { amount: 77 } : moves[number]?.answer;
        return offer && { table, command: { type: 'choose', offer: offer.id, ...answer } };
      };
      let made = -1;
      for await (const { bytes, outcome } of play(server, players, permuted, seat, sameMove)) {
        // With other cards in the others' hands, a move may rightly turn out otherwise.
        if (outcome !== real[0]?.outcome) break;
        expect(bytes).toEqual(real.shift().bytes);
        compared.steps += 1;
        labels.add(moves[made++]?.label);
      }
    }
    expect(compared.steps).toBeGreaterThan(2 * POSITIONS);
    expect(compared.faces).toBeGreaterThan(0);
    if (id === 'intrigue') expect(MOVE_LABELS.filter((label) => !labels.has(label))).toEqual([]);
  },
);
