import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TemplateSummary } from '../../../schema/decks.ts';
import { LIMITS } from '../../../schema/limits.ts';
import { FormDialog, openDialog } from '../kit/dialog.tsx';
import { Switch, TextField } from '../kit/field.tsx';
import { toast } from '../kit/toast.tsx';
import { COMMON } from '../kit/words.ts';
import type { TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { askTemplates, downloadTemplate } from './template-requests.ts';
import { DECKS } from './words.ts';

function SaveTemplate({ code, onClose }: { code: string; onClose: () => void }): JSX.Element {
  const [name, setName] = useState('');
  const [wantsFile, setWantsFile] = useState(false);
  const save = async (): Promise<void> => {
    const saved = await askTemplates<TemplateSummary>('POST', '', { table: code, name });
    if (wantsFile) await downloadTemplate(saved);
    toast(say(DECKS.templateSaved));
  };
  return (
    <FormDialog title={say(DECKS.saveTemplate)} action={say(COMMON.save)} onSubmit={save} onClose={onClose}>
      <p class="muted">{say(DECKS.templateHint)}</p>
      <TextField
        label={say(COMMON.name)}
        value={name}
        onChange={setName}
        maxLength={LIMITS.nameLength}
        required
        autofocus
      />
      <Switch label={say(DECKS.alsoFile)} value={wantsFile} onChange={setWantsFile} />
    </FormDialog>
  );
}

export function openSaveTemplate({ table }: TableModel): Promise<void> {
  return openDialog((close) => <SaveTemplate code={table.code} onClose={close} />);
}
