import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { POT } from '../../../schema/geometry.ts';
import type { TableView, ThingView } from '../../../schema/view.ts';
import { Button } from '../kit/button.tsx';
import { FormDialog, openDialog } from '../kit/dialog.tsx';
import { Select, Stepper } from '../kit/field.tsx';
import { describe, nameArea } from '../model/describe.ts';
import { chipsOf } from '../model/places.ts';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { allows, titleOf } from './action.ts';
import { LABELS } from './labels.ts';

interface ChipsProps extends ModelProps {
  source: ThingView;
  /** The stack that it was dropped on, or the pot. */
  target?: string;
  onClose: () => void;
}

/** Each stack's last move, which the next one usually repeats. */
const lastMoves = new Map<string, { onto: string; count: number }>();

function isPot({ piece }: ThingView): boolean {
  return piece.type === 'chips' && piece.isPot === true;
}

function chipsIn({ things }: TableView, id: string): number {
  const piece = things.find((each) => each.id === id)?.piece;
  return piece?.type === 'chips' ? piece.value : 0;
}

function MoveChipsDialog({ model, source, target, onClose }: ChipsProps): JSX.Element {
  const { view } = model;
  const { id } = source;
  // Others may bet while this is open.
  const most = chipsIn(view, id);
  const pot = view.things.find(isPot);
  const stacks = view.things
    .filter((each) => each.piece.type === 'chips' && each.id !== id)
    .map((stack) => ({ value: stack === pot ? POT : stack.id, label: describe(view, stack) }));
  const areas = view.areas
    .filter((area) => area.layout === 'free' && allows(area, 'drop'))
    .map((area) => ({ value: area.id, label: say('action.newStack', nameArea(model, area)) }));
  const isSeats = 'seat' in source.piece && source.piece.seat !== undefined;
  const choices = [...(!pot && isSeats ? [{ value: POT, label: say('action.pot') }] : []), ...stacks, ...areas];
  const likely = [
    pot && target === pot.id ? POT : target,
    lastMoves.get(id)?.onto,
    isSeats ? POT : chipsOf(view, view.me)?.id,
    view.things.find(({ piece }) => 'label' in piece && piece.label === say('action.pot'))?.id,
  ];
  const usual = likely.find((each) => choices.some(({ value }) => value === each)) ?? choices[0]?.value;
  const [onto, setOnto] = useState(usual ?? source.area);
  const [wanted, setWanted] = useState<number | 'all'>(isPot(source) ? 'all' : (lastMoves.get(id)?.count ?? 10));
  const count = typeof wanted === 'number' ? Math.min(wanted, most) : most;
  // A drop names no number, so it takes a bet that is made at the same moment too.
  const moveAll = (): Promise<unknown> => model.submit({ type: 'drop', id, onto });
  const isOntoStack = !areas.some(({ value }) => value === onto);
  const move = (): Promise<unknown> => {
    if (wanted === 'all' && isOntoStack) return moveAll();
    lastMoves.set(id, { onto, count });
    return model.submit({ type: 'take', id, count, onto });
  };
  const isBet = onto === POT;
  return (
    <FormDialog
      title={titleOf(isBet ? LABELS.bet : LABELS.takeChips)}
      action={isBet ? titleOf(LABELS.bet) : say('action.move')}
      onSubmit={move}
      onClose={onClose}
    >
      <Stepper label={say('action.amount')} value={count} onChange={setWanted} min={1} max={most} />
      <Select label={say('action.destination')} choices={choices} value={onto} onChange={setOnto} />
      {isOntoStack && <Button onClick={() => moveAll().then(onClose)}>{say('action.allChips', most)}</Button>}
    </FormDialog>
  );
}

export async function openMoveChips(model: TableModel, id: string, target?: string): Promise<void> {
  const source = model.view.things.find((each) => each.id === id);
  if (source) await openDialog((close) => <MoveChipsDialog {...{ model, source, target }} onClose={close} />);
}
