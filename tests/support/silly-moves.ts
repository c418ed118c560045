import { heightOf, seenTrick, standardDeck, subsets, sum } from 'baize/rules';
import { rankAt } from '../../examples/cheat/definition.ts';
import { countPlay, pipsOf, pointsIn } from '../../examples/cribbage/counting.ts';
import { rankingFor } from '../../examples/euchre/bowers.ts';
import { DECK as EUCHRE_DECK, sittingOut } from '../../examples/euchre/definition.ts';
import { arrange, without } from '../../examples/gin-rummy/melds.ts';
import { bestHand } from '../../examples/holdem/ranking.ts';

const DECK = standardDeck();
const faces = (cards = []) => cards.flatMap(({ kind }) => kind ?? []);
const holds = (cards, id) => cards.some((card) => card.id === id);
const offers = (view, wanted) => view.offers.some(({ data }) => data === wanted);

/** A bot's move, with what it knew. */
export function moveSeen(view, answer) {
  const { offer, cards } = 'offer' in answer ? answer : { offer: answer };
  const playable = view.offers.flatMap(({ card }) => card?.kind ?? []);
  return {
    view,
    offer,
    playable,
    card: offer.card?.kind,
    picked: faces(cards),
    get hand() {
      return faces(view.cards('hand'));
    },
  };
}

/** Makes a test of a card that is played to a trick, where there was a choice. */
const inTricks = (deck, rankingOf) => (isSilly) => (move) => {
  const { view, card, playable } = move;
  if (!card || playable.length < 2) return false;
  const ranking = rankingOf(view);
  const trick = seenTrick(view, deck, ranking);
  const table = view.seats.flatMap((_, seat) => faces(view.cards('played', seat)));
  return isSilly({
    ...move,
    ...trick,
    table,
    best: trick.winner === undefined ? undefined : faces(view.cards('played', trick.winner))[0],
    partner: (view.me + 2) % 4,
    isLast: table.length === view.seats.length - 1,
    wins: trick.winning.includes(card),
    canDuck: trick.winning.length < playable.length,
    isTrump: (each) => (ranking.suitOf?.(each) ?? each.suit) === ranking.trump,
  });
};

const inHearts = inTricks(DECK, () => ({}));
const inSpades = inTricks(DECK, () => ({ trump: 'spades' }));
const inEuchre = inTricks(EUCHRE_DECK, ({ state }) => ({
  ...rankingFor(state.contract.trump),
  sitsOut: sittingOut(state),
}));
const inOhHell = inTricks(DECK, (view) => ({ trump: faces(view.cards('trump'))[0]?.suit }));

const isNil = (view, seat) => view.state.bids[seat] === 0 && view.cards('tricks', seat).length === 0;
const trumpsPartner = ({ winner, partner, best, card, isTrump, isTop, isLast, canDuck }) =>
  winner === partner && !isTrump(best) && isTrump(card) && canDuck && (isLast || isTop(best));
const mustCover = ({ view, partner }) =>
  isNil(view, partner) && !isNil(view, view.me) && view.cards('played', partner).length === 0;
const isExact = ({ cards, seats, state, me }) =>
  cards('tricks').length / seats.length === state.bids[(me - state.dealer - 1 + seats.length) % seats.length];

/** What four cards of a cribbage hand are sure of in fifteens, pairs and runs. */
const sureOf = (kept) =>
  sum([...subsets(kept, 2, 4)], (cards) =>
    pointsIn(
      countPlay(cards).filter((each) => each.cards.length === cards.length && !/of a kind|Thirty/.test(each.name)),
    ),
  );
const pegged = ({ state }, card) => [
  ...DECK.filter(({ id }) => state.count.includes(id)).sort(
    (a, b) => state.count.indexOf(a.id) - state.count.indexOf(b.id),
  ),
  card,
];

const namesAbsentSuit = ({ offer, card, hand }, wild) => {
  const suits = hand.flatMap((each) => (each !== card && each.rank !== wild && each.suit) || []);
  return (
    card?.rank === wild &&
    /spades|hearts|clubs|diamonds/.test(offer.label) &&
    suits.length > 0 &&
    !suits.some((suit) => offer.label.includes(suit))
  );
};
const drawsNeedlessly = ({ offer, playable }) => offer.gesture === 'tap' && playable.length > 0;

/** By game, the moves that a club player would call silly. The list is model-written. */
export const SILLY_MOVES = {
  hearts: {
    'takes a trick with the queen': inHearts(({ card, wins, best }) => card.id === 'QS' && wins && best),
    'keeps the queen when it could shed her': inHearts(
      ({ card, playable, winning }) => card.id !== 'QS' && holds(playable, 'QS') && !holds(winning, 'QS'),
    ),
    'takes points that it could duck': inHearts(
      ({ wins, canDuck, table }) => wins && canDuck && table.some(({ id, suit }) => id === 'QS' || suit === 'hearts'),
    ),
    'plays over the queen while she is still to come': inHearts(
      ({ card, wins, isLast, unseen, playable }) =>
        /^[AK]S/.test(card.id) &&
        wins &&
        !isLast &&
        holds(unseen, 'QS') &&
        playable.some((each) => each.suit === 'spades' && !/^[AK]S/.test(each.id)),
    ),
    'leads a suit that nobody else has': inHearts(({ card, best, unseen, playable }) => {
      const isOut = ({ suit }) => unseen.some((each) => each.suit === suit);
      return !best && !isOut(card) && playable.some((each) => isOut(each) && !/^[AKQ]S/.test(each.id));
    }),
  },
  spades: {
    'bids nil with the ace or king of spades': ({ offer, hand }) =>
      offer.data === 0 && (holds(hand, 'AS') || holds(hand, 'KS')),
    'trumps its partner’s winner': inSpades((move) => !isNil(move.view, move.partner) && trumpsPartner(move)),
    'wins a trick that its nil could duck': inSpades(
      ({ view, wins, canDuck }) => isNil(view, view.me) && wins && canDuck,
    ),
    'leaves its partner’s nil to win a trick': inSpades(
      ({ view, partner, winner, winning, wins }) =>
        isNil(view, partner) && !isNil(view, view.me) && winner === partner && winning.length > 0 && !wins,
    ),
    'covers a nil with less than its best of the suit': inSpades((move) => {
      const { card, table, winning, isTop, view } = move;
      const follows = table.length === 0 || faces(view.cards('played', view.state.leader))[0].suit === card.suit;
      return (
        mustCover(move) &&
        follows &&
        !isTop(card) &&
        winning.some((each) => each.suit === card.suit && heightOf(each) > heightOf(card))
      );
    }),
    'ruffs higher than it needs to cover a nil': inSpades(
      (move) =>
        mustCover(move) &&
        move.best &&
        !move.isTrump(move.best) &&
        move.isTrump(move.card) &&
        move.card !== move.winning[0],
    ),
    'rescues the other side’s nil': inSpades(
      ({ view, winner, partner, wins, canDuck }) =>
        winner !== partner && isNil(view, winner) && !isNil(view, partner) && wins && canDuck,
    ),
  },
  euchre: {
    'trumps its partner’s winner': inEuchre(trumpsPartner),
    'overtakes its partner as the last to play': inEuchre(
      ({ winner, partner, isLast, wins, canDuck }) => winner === partner && isLast && wins && canDuck,
    ),
    'lets the other side have a trick that it could take last': inEuchre(
      ({ winner, partner, isLast, wins, winning }) => winner !== partner && isLast && !wins && winning.length > 0,
    ),
    'throws a trump away on a lost trick': inEuchre(
      ({ card, wins, isTrump, playable }) => !wins && isTrump(card) && !playable.every(isTrump),
    ),
    'discards a trump': ({ view, picked: [thrown], hand }) => {
      const isTrump = (card) => rankingFor(view.state.contract.trump).suitOf(card) === view.state.contract.trump;
      return thrown && isTrump(thrown) && !hand.every(isTrump);
    },
    'passes with four trumps': ({ view, offer, hand }) =>
      offer.data === 'pass' &&
      view.offers.some(
        ({ data }) => data !== 'pass' && hand.filter((card) => rankingFor(data).suitOf(card) === data).length >= 4,
      ),
  },
  'oh-hell': {
    'bids none with the ace of trumps': ({ view, offer, hand }) =>
      offer.data === 0 &&
      offers(view, 1) &&
      hand.some(({ rank, suit }) => rank === 'A' && suit === faces(view.cards('trump'))[0]?.suit),
    'spoils a bid that it has made': inOhHell(({ view, wins, canDuck }) => isExact(view) && wins && canDuck),
  },
  cribbage: {
    'gives the other’s crib a five for nothing': ({ view, picked, hand }) => {
      const hasFive = (cards) => cards.some(({ rank }) => rank === '5');
      if (view.state.dealer === view.me || !hasFive(picked)) return false;
      return [...subsets(hand, 2)].some(
        (two) => !hasFive(two) && sureOf(without(hand, ...two)) >= sureOf(without(hand, ...picked)),
      );
    },
    'makes the count 5 or 21 for nothing': ({ view, card, playable }) => {
      const isRisky = (each) => [5, 21].includes(sum(pegged(view, each), pipsOf));
      return card && isRisky(card) && countPlay(pegged(view, card)).length === 0 && !playable.every(isRisky);
    },
    'misses points in the play': ({ view, card, playable }) =>
      card &&
      countPlay(pegged(view, card)).length === 0 &&
      playable.some((each) => countPlay(pegged(view, each)).length > 0),
  },
  'gin-rummy': {
    'breaks up a meld': ({ view, offer, card, hand, playable }) => {
      if (offer.data !== 'discard') return false;
      const { deadwood } = arrange(hand);
      return (
        arrange(without(hand, card)).points > arrange(hand).points &&
        deadwood.some((each) => playable.includes(each)) &&
        view.offers.length > 1
      );
    },
    'takes an upcard that does nothing for it': ({ view, offer, hand }) => {
      const upcard = faces(view.cards('discard')).at(-1);
      return (
        offer.data === 'take' && pipsOf(upcard) > 9 && arrange([...hand, upcard]).points === arrange(hand).points + 10
      );
    },
  },
  holdem: {
    'folds aces, kings or queens before the flop': ({ view, offer, hand }) =>
      offer.data === 'fold' &&
      view.cards('board').length === 0 &&
      hand[0].rank === hand[1].rank &&
      /[AKQ]/.test(hand[0].rank),
    'calls on the river with nothing': ({ view, offer, hand }) =>
      offer.data === 'call' &&
      offers(view, 'fold') &&
      view.cards('board').length === 5 &&
      hand.every(({ rank }) => rank !== 'A') &&
      bestHand([...hand, ...faces(view.cards('board'))]).category === 'High card',
  },
  'one-card': {
    'draws when it could play': drawsNeedlessly,
    'names a suit that it lacks': (move) => namesAbsentSuit(move, '7'),
  },
  'crazy-eights': {
    'draws when it could play': drawsNeedlessly,
    'names a suit that it lacks': (move) => namesAbsentSuit(move, '8'),
    'wastes an eight': ({ card, playable }) => card?.rank === '8' && playable.some(({ rank }) => rank !== '8'),
  },
  'go-fish': {
    'overlooks a card that it has heard of': ({ view, offer }) => {
      const isHeard = ({ data }) => view.state.holds[data.from].includes(data.rank);
      return !isHeard(offer) && view.offers.some(isHeard);
    },
  },
  president: {
    'could go out, and does not': ({ view, picked, hand }) =>
      !view.question &&
      picked.length < hand.length &&
      view.offers.some((offer) => offer.pick && offer.moves().some(({ cards }) => cards.length === hand.length)),
    'leads part of a low set': ({ view, picked, hand }) =>
      !view.question &&
      !offers(view, 'pass') &&
      /^[3-7]$/.test(picked[0]?.rank) &&
      hand.some((card) => card.rank === picked[0].rank && !picked.includes(card)),
  },
  cheat: {
    'lies with its last cards when it need not': ({ view, offer, picked, hand }) =>
      offer.data === 'lay' &&
      hand.length > 1 &&
      picked.length === hand.length &&
      picked.some(({ rank }) => rank !== rankAt(view.state.claims)),
    'believes what cannot be true': ({ view, offer, hand }) =>
      offer.data === 'believe' &&
      hand.filter(({ rank }) => rank === rankAt(view.state.claims)).length + view.cards('laid').length > 4,
  },
  klondike: {
    'draws while it could turn a closed card up': ({ view, offer }) =>
      offer.data?.move === 'draw' &&
      view.offers.some(({ data }) => data.bares === 'closed card' && data.from === 'column'),
    'empties a column with no king to put there': ({ view, offer: { data } }) => {
      const columns = Array.from({ length: 7 }, (_, column) => view.cards(`columns.${column}`).slice(1));
      const movable = [...columns.flat(), ...view.cards('waste').slice(-1)].filter(({ isShowing }) => isShowing);
      return (
        data.move === 'build' &&
        data.from === 'column' &&
        data.bares === 'space' &&
        !faces(movable).some(({ rank }) => rank === 'K')
      );
    },
  },
};
