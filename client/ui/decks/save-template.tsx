import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TemplateSummary } from '../../../schema/decks.ts';
import { LIMITS } from '../../../schema/limits.ts';
import { FormDialog, openDialog } from '../kit/dialog.tsx';
import { Switch, TextField } from '../kit/field.tsx';
import { toast } from '../kit/toast.tsx';
import type { TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { askTemplates, downloadTemplate } from './template-requests.ts';

function SaveTemplate({ code, onClose }: { code: string; onClose: () => void }): JSX.Element {
  const [name, setName] = useState('');
  const [wantsFile, setWantsFile] = useState(false);
  const save = async (): Promise<void> => {
    const saved = await askTemplates<TemplateSummary>('POST', '', { table: code, name });
    if (wantsFile) await downloadTemplate(saved);
    toast(say('decks.templateSaved'));
  };
  return (
    <FormDialog title={say('decks.saveTemplate')} action={say('common.save')} onSubmit={save} onClose={onClose}>
      <p class="muted">{say('decks.templateHint')}</p>
      <TextField
        label={say('common.name')}
        value={name}
        onChange={setName}
        maxLength={LIMITS.nameLength}
        required
        autofocus
      />
      <Switch label={say('decks.alsoFile')} value={wantsFile} onChange={setWantsFile} />
    </FormDialog>
  );
}

export function openSaveTemplate({ table }: TableModel): Promise<void> {
  return openDialog((close) => <SaveTemplate code={table.code} onClose={close} />);
}
