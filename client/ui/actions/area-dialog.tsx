import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CommandOf } from '../../../schema/commands.ts';
import type { Size } from '../../../schema/geometry.ts';
import { LIMITS } from '../../../schema/limits.ts';
import type { AreaView } from '../../../schema/view.ts';
import { FormDialog, openDialog } from '../kit/dialog.tsx';
import { Segments, Stepper, TextField } from '../kit/field.tsx';
import { nameArea } from '../model/describe.ts';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { titleOf } from './action.ts';
import { LABELS } from './labels.ts';

type DialogProps = ModelProps & { onClose: () => void };

/** Players size an area in cards. Each takes this much, and there is a margin round them all. */
const SLOT: Size = { width: 110, height: 150 };
const MARGIN = 30;

function AreaDialog({ model, area, onClose }: DialogProps & { area?: AreaView }): JSX.Element {
  const slots = (side: keyof Size, usual: number): number =>
    area ? Math.max(1, Math.round((area.size[side] - MARGIN) / SLOT[side])) : usual;
  const [kind, setKind] = useState<CommandOf<'addArea'>['kind']>('tableau');
  const [name, setName] = useState(area?.name ?? '');
  const [across, setAcross] = useState(slots('width', 5));
  const [down, setDown] = useState(slots('height', 1));
  const shape = {
    size: { width: across * SLOT.width + MARGIN, height: down * SLOT.height + MARGIN },
    ...(name.trim() !== '' && { name }),
  };
  const save = (): Promise<unknown> =>
    model.submit(area ? { type: 'editArea', id: area.id, ...shape } : { type: 'addArea', kind, ...shape });
  const kinds = (['tableau', 'hidden', 'common'] as const).filter((each) => each !== 'common' || model.isHost);
  return (
    <FormDialog
      title={area ? nameArea(model, area) : titleOf(LABELS.addArea)}
      action={say(area ? 'common.save' : 'action.add')}
      onSubmit={save}
      onClose={onClose}
    >
      {!area && (
        <Segments
          label={say('action.areaKind')}
          choices={kinds.map((value) => ({ value, label: say(`action.${value}`) }))}
          value={kind}
          onChange={setKind}
        />
      )}
      <TextField label={say('common.name')} value={name} onChange={setName} maxLength={LIMITS.nameLength} />
      <Stepper label={say('action.across')} value={across} onChange={setAcross} min={1} max={21} />
      <Stepper label={say('action.down')} value={down} onChange={setDown} min={1} max={15} />
    </FormDialog>
  );
}

export function openAddArea(model: TableModel): Promise<void> {
  return openDialog((close) => <AreaDialog model={model} onClose={close} />);
}

export function openEditArea(model: TableModel, area: AreaView): Promise<void> {
  return openDialog((close) => <AreaDialog model={model} area={area} onClose={close} />);
}
