export type { GameInfo, NewTable, TableSummary } from '../../schema/api.ts';
export type { Command } from '../../schema/commands.ts';
export type { Point, Size } from '../../schema/geometry.ts';
export type {
  AreaView,
  CardView,
  OfferView,
  PileView,
  Reply,
  RowView,
  SeatView,
  TableView,
} from '../../schema/view.ts';
export { type ConnectOptions, connect, type Player } from './player.ts';
export type { Status, Table } from './table.ts';
