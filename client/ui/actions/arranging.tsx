import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { FormDialog, openDialog } from '../kit/dialog.tsx';
import { nameKind } from '../model/describe.ts';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { titleOf } from './action.ts';
import { Face } from './faces.tsx';
import { LABELS } from './labels.ts';

export const MOST_PUT_BACK = 20;

/** In an order of depths, the place of the cards that were not looked at. */
const REST = -1;

interface ArrangeProps extends ModelProps {
  pile: string;
  faces: string[];
  onClose: () => void;
}

function ArrangeDialog({ model, pile, faces, onClose }: ArrangeProps): JSX.Element {
  const [order, setOrder] = useState([...faces.keys(), REST]);
  const pressed = useRef<HTMLElement | null>(null);
  // A button loses the focus when its line moves in the list.
  useLayoutEffect(() => pressed.current?.focus(), [order]);
  const arrange = (): Promise<unknown> => {
    const rest = order.indexOf(REST);
    return model.submit({ type: 'arrange', id: pile, top: order.slice(0, rest), bottom: order.slice(rest + 1) });
  };
  const line = (depth: number, at: number): JSX.Element => {
    const kind = faces[depth];
    if (kind === undefined)
      return (
        <li key={depth} class="rest">
          {say('action.restOfPile')}
        </li>
      );
    const name = nameKind(model.view, kind);
    const moveTo = (place: number) => (event: { currentTarget: HTMLElement }) => {
      pressed.current = event.currentTarget;
      setOrder(order.toSpliced(at, 1).toSpliced(Math.max(0, place), 0, depth));
    };
    return (
      <li key={depth}>
        <Face model={model} kind={kind} pixels={120} />
        <span class="grow" aria-hidden="true">
          {name}
        </span>
        <Button icon="up" label={say('action.higher', name)} onClick={moveTo(at - 1)} />
        <Button icon="down" label={say('action.lower', name)} onClick={moveTo(at + 1)} />
        <Button icon="download" label={say('action.toBottom', name)} onClick={moveTo(order.length)} />
      </li>
    );
  };
  return (
    <FormDialog title={titleOf(LABELS.reorder)} action={say('action.putBack')} onSubmit={arrange} onClose={onClose}>
      <small>{say('action.topFirst')}</small>
      <ol class="arranged">{order.map(line)}</ol>
    </FormDialog>
  );
}

/** Shows a pile's top cards, to be put back in any order, on top or underneath. The pile is held meanwhile. */
export async function lookAndPutBack(model: TableModel, id: string, count: number): Promise<void> {
  await model.submit({ type: 'grab', id });
  const faces = (await model.send({ type: 'peek', id, count }))?.faces;
  if (faces) await openDialog((close) => <ArrangeDialog model={model} pile={id} faces={faces} onClose={close} />);
  await model.table.send({ type: 'release', id });
}
