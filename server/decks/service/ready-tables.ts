import type { Language } from '../../../locales/index.ts';
import { translate } from '../../../locales/translate.ts';
import { standardDeck } from '../../../schema/kinds.ts';
import type { ReadyTable } from '../../../schema/ready-tables.ts';
import type { Piece } from '../../../schema/things.ts';
import type { TableContents } from '../../table/contents.ts';
import { TEMPLATE_FORMAT, type Template } from './template.ts';

const SCORE_PAD = {
  piece: { type: 'scorepad', columns: ['', ''], rounds: [] } satisfies Piece,
  position: { x: 760, y: 160 },
};

/** One pile of so many packs, towards the left so that a row has room beside it. */
function stock(size: 52 | 54, packs = 1): TableContents['decks'] {
  const cards = Array.from({ length: packs }, () => standardDeck(size).map(({ id }) => id)).flat();
  return [{ name: '', back: null, cards, position: { x: 150, y: 450 } }];
}

function contentsOf(id: ReadyTable, language: Language): Omit<TableContents, 'kinds'> {
  const chips = (label: 'action.pot' | 'ready.bank', value: number): NonNullable<TableContents['things']>[number] => ({
    piece: { type: 'chips', label: translate(language, label), value },
    position: { x: 450, y: 160 },
  });
  switch (id) {
    case 'poker':
      return { decks: stock(52), things: [chips('action.pot', 0)] };
    case 'blackjack':
      return { decks: stock(52, 4), things: [chips('ready.bank', 10_000)] };
    case 'rummy':
    case 'tricks':
      return { decks: stock(52), things: [SCORE_PAD] };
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
