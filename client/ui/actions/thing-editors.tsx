import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../schema/limits.ts';
import type { Piece } from '../../../schema/things.ts';
import type { ThingView } from '../../../schema/view.ts';
import { Button } from '../kit/button.tsx';
import { FormDialog, openDialog } from '../kit/dialog.tsx';
import { Field, Select, Stepper, Switch, TextField } from '../kit/field.tsx';
import { toast } from '../kit/toast.tsx';
import { describe, nameArea, namePiece } from '../model/describe.ts';
import { areaOf, landingIn } from '../model/places.ts';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { messageOf, say } from '../session/say.ts';
import { allows, titleOf } from './action.ts';
import { reapplied } from './edits.ts';
import { LABELS } from './labels.ts';
import { ScorePadFields } from './score-pad.tsx';

function PieceFields({ piece, onChange }: { piece: Piece; onChange: (piece: Piece) => void }): JSX.Element {
  switch (piece.type) {
    case 'scorepad':
      return <ScorePadFields pad={piece} onChange={onChange} />;
    case 'die':
      return (
        <Stepper
          label={say('action.sides')}
          {...{ value: piece.sides, min: 2, max: 1000 }}
          onChange={(sides) => onChange({ ...piece, sides })}
        />
      );
    case 'note':
      return (
        <Field label={say('action.text')}>
          <textarea
            dir="auto"
            rows={6}
            maxLength={LIMITS.noteLength}
            value={piece.text}
            onInput={(event) => onChange({ ...piece, text: event.currentTarget.value })}
            autofocus
          />
        </Field>
      );
    case 'marker':
      return (
        <TextField
          label={say('common.name')}
          value={piece.label}
          maxLength={LIMITS.nameLength}
          onChange={(label) => onChange({ ...piece, label })}
        />
      );
    default:
      return (
        <>
          <TextField
            label={say('common.name')}
            value={piece.label}
            maxLength={LIMITS.nameLength}
            onChange={(label) => onChange({ ...piece, label })}
          />
          <Stepper
            label={say(piece.type === 'chips' ? 'action.amount' : 'action.value')}
            {...{ value: piece.value, min: piece.type === 'chips' ? 0 : -LIMITS.amount, max: LIMITS.amount }}
            onChange={(value) => onChange({ ...piece, value })}
          />
        </>
      );
  }
}

type Save = (piece: Piece) => Promise<unknown>;

interface PieceDialogProps {
  title: string;
  action: string;
  piece: Piece;
  save: Save;
  /** Saves one for each player instead. */
  saveForEach?: Save;
  onClose: () => void;
}

function PieceDialog({ piece, save, saveForEach, ...dialog }: PieceDialogProps): JSX.Element {
  const [draft, setDraft] = useState(piece);
  const [isForEach, setForEach] = useState(false);
  const isWide = draft.type === 'scorepad' && draft.columns.length > 3;
  return (
    <FormDialog {...dialog} isWide={isWide} onSubmit={() => ((isForEach && saveForEach) || save)(draft)}>
      <PieceFields piece={draft} onChange={setDraft} />
      {saveForEach && 'label' in draft && (
        <Switch
          label={say('action.forEach')}
          hint={draft.type === 'chips' ? say('action.withPot') : undefined}
          value={isForEach}
          onChange={setForEach}
        />
      )}
    </FormDialog>
  );
}

export function addThing(title: string, blank: Piece, save: Save, saveForEach?: Save): Promise<void> {
  return openDialog((close) => (
    <PieceDialog title={title} action={say('action.add')} piece={blank} {...{ save, saveForEach }} onClose={close} />
  ));
}

export async function editThing(model: TableModel, id: string): Promise<void> {
  const thing = model.view.things.find((each) => each.id === id);
  if (!thing) return;
  const save = async (draft: Piece): Promise<void> => {
    // It is held, so that nobody's edit lands between reading it and writing it.
    await model.submit({ type: 'grab', id });
    const now = model.table.view.things.find((each) => each.id === id) ?? thing;
    await model
      .submit({ type: 'editThing', id, piece: reapplied(thing.piece, draft, now.piece) })
      .finally(() => model.table.send({ type: 'release', id }));
  };
  const title = namePiece(thing.piece);
  await openDialog((close) => (
    <PieceDialog title={title} action={say('common.save')} piece={thing.piece} save={save} onClose={close} />
  ));
}

interface ChipsProps extends ModelProps {
  source: ThingView;
  most: number;
  /** The stack that it was dropped on. */
  target?: string;
  onClose: () => void;
}

/** Where each stack's chips last went: bets usually go to the same pot. */
const lastDestinations = new Map<string, string>();

function MoveChipsDialog({ model, source, most, target, onClose }: ChipsProps): JSX.Element {
  const { view } = model;
  const others = view.things.filter(({ id, piece }) => piece.type === 'chips' && id !== source.id);
  const stacks = others.map((stack) => ({ value: stack.id, label: describe(view, stack) }));
  // A stack under a player's name bets into one that is nobody's, and such a pot is most often taken whole.
  const ownerOf = ({ piece }: ThingView): string | undefined =>
    view.seats.find(({ name }) => 'label' in piece && `${piece.label} `.startsWith(`${name} `))?.id;
  const mine = ownerOf(source) === undefined ? others.find((stack) => ownerOf(stack) === view.me) : undefined;
  const usual =
    others.find(({ id }) => id === target) ??
    mine ??
    others.find(({ id }) => id === lastDestinations.get(source.id)) ??
    others.find((stack) => ownerOf(stack) === undefined) ??
    others[0];
  const areas = view.areas
    .filter((area) => area.layout === 'free' && allows(area, 'drop'))
    .map((area) => ({ value: area.id, label: say('action.newStack', nameArea(model, area)) }));
  const [count, setCount] = useState(mine && mine === usual ? most : Math.min(10, most));
  const [onto, setOnto] = useState(usual?.id ?? source.area);
  const move = (amount: number): Promise<unknown> => {
    lastDestinations.set(source.id, onto);
    const area = areaOf(view, onto);
    const landing = area ? landingIn(view, area) : { onto, position: source.position };
    return model.submit({ type: 'take', id: source.id, count: amount, ...landing });
  };
  const moveAll = (): void => {
    onClose();
    move(most).catch((error: unknown) => toast(messageOf(error), 'error'));
  };
  return (
    <FormDialog
      title={titleOf(LABELS.takeChips)}
      action={say('action.move')}
      onSubmit={() => move(count)}
      onClose={onClose}
    >
      <Stepper label={say('action.amount')} value={count} onChange={setCount} min={1} max={most} />
      <Select label={say('action.destination')} choices={[...stacks, ...areas]} value={onto} onChange={setOnto} />
      <Button onClick={moveAll}>{say('action.allChips', most)}</Button>
    </FormDialog>
  );
}

export async function openMoveChips(model: TableModel, id: string, target?: string): Promise<void> {
  const source = model.view.things.find((each) => each.id === id);
  if (source?.piece.type !== 'chips') return;
  const most = source.piece.value;
  await openDialog((close) => <MoveChipsDialog {...{ model, source, most, target }} onClose={close} />);
}
