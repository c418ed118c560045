/** Longer than a full trick lies. */
const PAUSE = 1500;

/** Hands or tricks, each written as its cards with spaces between. */
export const cardsOf = (...lists) => lists.map((list) => list.split(' ').filter(Boolean));

/** Plays these cards in turn, and waits for any full trick to be taken. */
export function playOut(game, cards) {
  for (const card of cards.split(' ')) game.play(game.turn[0], card).advance(PAUSE);
  return game;
}

/** The card that a bot plays for the seat whose turn it is. */
export function playedBy(game, bot) {
  const [seat] = game.turn;
  return game.bot(seat, bot).cards('played', seat)[0];
}

/** For each seat, enough cards of the deck to stand for so many tricks of `size`. None of them is in `hands`. */
export function tricksTaken(deck, hands, counts, size = counts.length) {
  const spare = deck.map(({ id }) => id).filter((id) => !hands.flat().includes(id));
  return counts.map((count) => spare.splice(0, count * size));
}
