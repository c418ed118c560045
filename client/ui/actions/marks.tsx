import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../schema/limits.ts';
import type { CardView } from '../../../schema/view.ts';
import { FormDialog, openDialog } from '../kit/dialog.tsx';
import { Stepper, TextField } from '../kit/field.tsx';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { isolate, say } from '../session/say.ts';

const RANGE = { min: -LIMITS.amount, max: LIMITS.amount };

/** The last new mark's label is the default for the next card that has no mark. */
let usualLabel = '';

function MarksDialog({ model, card, onClose }: ModelProps & { card: CardView; onClose: () => void }): JSX.Element {
  const { id, marks } = card;
  const [values, setValues] = useState(marks.map(({ value }) => value));
  const [label, setLabel] = useState(marks.length === 0 ? usualLabel : '');
  const [count, setCount] = useState(1);
  const save = async (): Promise<void> => {
    // Differences, so that two players who mark a card at once both count.
    const changes = marks.map((mark, at) => ({ label: mark.label, by: (values[at] ?? 0) - mark.value }));
    if (marks.length === 0 || label.trim() !== '') changes.push({ label, by: count });
    for (const change of changes) if (change.by !== 0) await model.submit({ type: 'mark', id, ...change });
    usualLabel = label || usualLabel;
  };
  return (
    <FormDialog title={say('action.marks')} action={say('common.save')} onSubmit={save} onClose={onClose}>
      {marks.map((mark, at) => (
        <Stepper
          key={mark.label}
          label={isolate(mark.label) || say('describe.mark')}
          hint={say('action.markGoes')}
          {...RANGE}
          value={values[at] ?? 0}
          onChange={(value) => setValues(values.with(at, value))}
        />
      ))}
      <TextField label={say('action.newMark')} value={label} maxLength={LIMITS.markLength} onChange={setLabel} />
      <Stepper
        label={say('action.value')}
        {...RANGE}
        disabled={marks.length > 0 && label.trim() === ''}
        value={count}
        onChange={setCount}
      />
    </FormDialog>
  );
}

export function openMarks(model: TableModel, card: CardView): Promise<void> {
  return openDialog((close) => <MarksDialog model={model} card={card} onClose={close} />);
}
