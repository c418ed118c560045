import type { Piece } from '../../../schema/things.ts';
import type { TableView } from '../../../schema/view.ts';

/** A template's score pad has no names until it is first written on. Until then it has a column for each seat. */
export function withHeadings(piece: Piece, { seats }: Pick<TableView, 'seats'>): Piece {
  const isBlank = piece.type === 'scorepad' && piece.rounds.length === 0 && piece.columns.every((name) => name === '');
  return isBlank && seats.length > 0 ? { ...piece, columns: seats.map(({ name }) => name) } : piece;
}
