/** zod, for the schemas of `state` and `options`. */
export { z } from 'zod';

export type { CardKind, Rank, StandardKind, Suit, SuitedKind } from '../../schema/kinds.ts';
export { RANKS, SUITS, standardDeck } from '../../schema/kinds.ts';
export { type DeckOptions, loadDeck } from '../decks/load-deck.ts';
export { column, fan, grid, hand, pile, row, rows, several, surface, tray, trick, wonCards } from './areas.ts';
export type { Bot, BotChoice, BotView, SeenCard, SeenOffer } from './bot.ts';
export type { Card, CardArea, CardPile, Thing } from './cards.ts';
export { endByScore, sum } from './deals.ts';
export type { Phase, Question } from './flow.ts';
export { defineGame, type Game, type HandMove, type HudItem, type ShapeOf } from './game.ts';
export { ACES_LOW, bestMelds, isRun, isSet, type MeldRules, runsIn, setsIn, subsets } from './melds.ts';
export type { Offer } from './offers.ts';
export { type SeenTrick, seenTrick } from './seen-trick.ts';
export type { Seat, SummaryLine, Table } from './table.ts';
export { type Text, text } from './text.ts';
export { following, heightOf, type Ranking, sortedBy, trickPlay, winningCard } from './tricks.ts';
