import { connect } from 'baize/client';
import { defineGame, hand, pile, standardDeck, z } from 'baize/rules';
import { expect, test } from 'vitest';
import { must, settled } from '../support/players.ts';
import { serverForTest } from '../support/scratch.ts';

function gameOf(id, rules) {
  return defineGame({
    id,
    name: id,
    version: 1,
    seats: { min: 2, max: 3, usual: 2 },
    allowsUndo: true,
    deck: standardDeck(),
    areas: { stock: pile() },
    seatAreas: { hand: hand() },
    state: z.object({ pot: z.int() }),
    questions: { bet: z.int() },
    steps: { double: z.undefined() },
  }).rules({
    setup: () => ({ pot: 0 }),
    *offers(t) {
      const seat = t.seat(0);
      yield seat.press('Ask', () => {
        t.ask(seat, 'bet', 9);
        t.later('double');
      });
      yield seat.press('Deal', () => {
        t.score(t.seats.map(() => 1));
        t.gather();
        for (const each of t.seatsFrom(seat)) t.stock.deal(1, each.hand);
      });
      yield seat.press('End', () => t.end(seat, { headline: 'Enough' }));
    },
    questions: {
      bet: {
        title: 'Bet',
        offers: (t, seat, max) => [seat.amount('Bet', { min: 1, max }, (bet) => (t.state.pot += bet))],
      },
    },
    steps: { double: (t) => (t.state.pot *= 2) },
    hud: (t) => [{ label: 'Pot', value: t.state.pot }],
    ...rules,
  });
}

const games = [
  gameOf('closed'),
  gameOf('open', { joined: (t, seat) => t.log`${seat} bought in`, left: (t, seat) => t.log`${seat} cashed out` }),
];

/** Ann, playing with a bot. */
async function start(game) {
  const server = await serverForTest({ games });
  const player = await connect(server.url, { name: 'Ann' });
  const ann = await player.create({ game });
  await must(ann, { type: 'start' });
  const watch = async (name) => (await connect(server.url, { name })).join(ann.view.code, { spectate: true });
  return { server, player, ann, watch };
}

const choose = (table, label, more) =>
  table.send({ type: 'choose', offer: table.view.offers.find((offer) => offer.label === label).id, ...more });
const faces = ({ view }) => view.cards.filter(({ kind }) => kind !== null).length;

test('a question outlasts a restart, is refused a wrong amount, and then the move goes on', async () => {
  const { server, player, ann: before } = await start('closed');
  await choose(before, 'Ask');
  const { code } = before.view;
  await before.leave();
  await server.restart();
  const ann = await player.join(code);
  expect(ann.view.asking).toEqual({ title: 'Bet', seats: [ann.view.me] });
  for (const amount of [undefined, 0, 10, 2.5])
    expect(await choose(ann, 'Bet', { amount })).toMatchObject({ message: 'Choose a whole number from 1 to 9.' });
  await choose(ann, 'Bet', { amount: 4 });
  expect([ann.view.hud[0].value, ann.view.asking]).toEqual(['8', undefined]);

  await must(ann, { type: 'undo' });
  expect([ann.view.hud[0].value, ann.view.asking.title, ann.view.canUndo]).toEqual(['0', 'Bet', undefined]);
  expect(await ann.send({ type: 'undo' })).toMatchObject({ reason: 'nothing-to-undo' });
});

test('a latecomer takes the bot’s seat at the next deal, and not before', async () => {
  const { ann, watch } = await start('closed');
  const [ben, cy] = [await watch('Ben'), await watch('Cy')];
  await choose(ann, 'Deal');
  expect(await ben.send({ type: 'sit' })).toMatchObject({ reason: 'started' });
  await must(ben, { type: 'sit', later: true });
  expect(await cy.send({ type: 'sit', later: true })).toMatchObject({ reason: 'full' });
  expect([ben.view.me, faces(ben)]).toEqual([null, 0]);
  await choose(ann, 'Deal');
  await settled(ann, ben);
  expect([ben.view.me, faces(ben), ann.view.seats[1]]).toMatchObject(['s2', 1, { name: 'Ben', isBot: false }]);
});

test('a game that takes newcomers in grows a seat, puts a leaver’s out, and gives that to the next', async () => {
  const { ann, watch } = await start('open');
  const seats = () => ann.view.seats.map(({ name, isOut }) => (isOut ? '' : name));
  const [ben, cy] = [await watch('Ben'), await watch('Cy')];
  await must(ben, { type: 'sit', later: true });
  await choose(ann, 'Deal');
  expect([seats(), ann.view.sheet.totals]).toEqual([
    ['Ann', 'Pip', 'Ben'],
    [1, 1, 0],
  ]);
  await must(ben, { type: 'stand' });
  await choose(ann, 'Deal');
  expect(seats()).toEqual(['Ann', 'Pip', '']);
  await must(cy, { type: 'sit', later: true });
  await choose(ann, 'Deal');
  expect(seats()).toEqual(['Ann', 'Pip', 'Cy']);
  const news = ann.view.log.map(({ message }) => message).filter((line) => /bought|cashed/.test(line));
  expect(news).toEqual(['Ben bought in', 'Ben cashed out', 'Cy bought in']);
});

test('a replay has the questions, the score sheet and the headline', async () => {
  const { server, player, ann } = await start('closed');
  await choose(ann, 'Ask');
  await choose(ann, 'Bet', { amount: 1 });
  await choose(ann, 'Deal');
  await choose(ann, 'End');
  const headers = { authorization: `Bearer ${player.token}` };
  const { steps } = await (await fetch(`${server.url}api/tables/${ann.view.code}/replay`, { headers })).json();
  const told = (fact) => steps.flat().flatMap(([rows, id, row]) => (rows === 'facts' && id === fact ? [row] : []));
  expect(told('asking')).toEqual([{ title: 'Bet', seats: ['s1'] }, null]);
  expect([told('sheet'), told('headline')]).toMatchObject([[{ totals: [1, 1] }], ['Enough']]);
});
