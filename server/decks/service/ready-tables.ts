import type { Language } from '../../../locales/index.ts';
import { translate } from '../../../locales/translate.ts';
import { standardDeck } from '../../../schema/kinds.ts';
import type { ReadyTable } from '../../../schema/ready-tables.ts';
import type { TableContents } from '../../table/contents.ts';
import { TEMPLATE_FORMAT, type Template } from './template.ts';

type Thing = NonNullable<TableContents['things']>[number];

const SCORE_PAD: Thing = { piece: { type: 'scorepad', columns: ['', ''], rounds: [] }, position: { x: 760, y: 160 } };
const DEALER: Thing = { piece: { type: 'marker', label: '', seat: null }, position: { x: 150, y: 160 } };
const POT: Thing = { piece: { type: 'chips', label: '', value: 0, isPot: true }, position: { x: 450, y: 160 } };

/** One pile of so many packs, towards the left so that a row has room beside it. */
function stock(size: 52 | 54, packs = 1): TableContents['decks'] {
  const cards = Array.from({ length: packs }, () => standardDeck(size).map(({ id }) => id)).flat();
  return [{ name: '', back: null, cards, position: { x: 150, y: 450 } }];
}

function contentsOf(id: ReadyTable, language: Language): Omit<TableContents, 'kinds'> {
  const bank: Thing = {
    piece: { type: 'chips', label: translate(language, 'ready.bank'), value: 10_000 },
    position: { x: 750, y: 160 },
  };
  switch (id) {
    case 'poker':
      return { decks: stock(52), things: [POT, DEALER], chipsEach: 1000 };
    case 'blackjack':
      return { decks: stock(52, 4), things: [bank, DEALER], chipsEach: 500 };
    case 'rummy':
      return { decks: stock(52), things: [SCORE_PAD] };
    case 'tricks':
      return { decks: stock(52), things: [SCORE_PAD, DEALER] };
    case 'two-packs':
      return { decks: stock(54, 2), things: [SCORE_PAD] };
    case 'bare':
      return { decks: [] };
  }
}

/** A template that comes with the server, for `game`, with its labels in the host's language. */
export function readyTemplate(id: ReadyTable, game: string, language: Language): Template {
  const name = translate(language, `ready.${id}`);
  return {
    baize: 'template',
    format: TEMPLATE_FORMAT,
    name,
    game,
    furnishing: { kinds: [], ...contentsOf(id, language) },
  };
}
