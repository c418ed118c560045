import type { CardView, TableView } from '../../../schema/view.ts';
import type { Side } from '../art/paint-card.ts';
import { kindOf } from '../layout/poses.ts';
import { TableObject } from './table-object.ts';

export function sideOf(view: TableView, kind: string | null, back: string | null, label: string | null = null): Side {
  return { kind: kindOf(view, kind), back: back === null ? null : view.backs[back], label };
}

/** A card outside any pile. */
export class Card extends TableObject<CardView> {
  readonly type = 'card';

  refresh(): void {
    const { kind, back, label } = this.placed;
    this.show(sideOf(this.context.view, kind, back, label), true);
  }
}
