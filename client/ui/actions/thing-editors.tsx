import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../schema/limits.ts';
import type { Piece } from '../../../schema/things.ts';
import { withHeadings } from '../../table/layout/headings.ts';
import { FormDialog, openDialog } from '../kit/dialog.tsx';
import { Field, Stepper, Switch, TextField } from '../kit/field.tsx';
import { namePiece } from '../model/describe.ts';
import type { TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { reapplied } from './edits.ts';
import { ScorePadFields } from './score-pad.tsx';

function PieceFields({ piece, onChange }: { piece: Piece; onChange: (piece: Piece) => void }): JSX.Element {
  const nameField = (named: Extract<Piece, { label: string }>): JSX.Element => (
    <TextField
      label={say('common.name')}
      hint={named.type === 'marker' ? say('action.markerHint') : undefined}
      value={named.label}
      maxLength={LIMITS.nameLength}
      onChange={(label) => onChange({ ...named, label })}
    />
  );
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
      return nameField(piece);
    default:
      return (
        <>
          {!('seat' in piece && piece.seat) && nameField(piece)}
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
      {saveForEach && (draft.type === 'chips' || draft.type === 'counter') && (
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
  const piece = withHeadings(thing.piece, model.view);
  const save = (draft: Piece): Promise<unknown> => {
    const was = (model.table.view.things.find((each) => each.id === id) ?? thing).piece;
    return model.submit({ type: 'editThing', id, piece: reapplied(piece, draft, withHeadings(was, model.view)), was });
  };
  const title = namePiece(thing.piece);
  await openDialog((close) => (
    <PieceDialog title={title} action={say('common.save')} piece={piece} save={save} onClose={close} />
  ));
}
