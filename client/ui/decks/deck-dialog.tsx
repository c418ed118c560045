import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { STANDARD_KINDS } from '../../../schema/kinds.ts';
import { LIMITS } from '../../../schema/limits.ts';
import { Button } from '../kit/button.tsx';
import { CardPicture } from '../kit/card-picture.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Field, Segments, Stepper } from '../kit/field.tsx';
import { Tabs } from '../kit/tabs.tsx';
import type { ModelProps } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { FileButton } from './file-button.tsx';
import './import.css';
import { PreviewDialog } from './preview-dialog.tsx';
import { useReplacing } from './replacing.tsx';

const SIZES = [54, 52, 36, 32] as const;
const SAMPLES = {
  54: ['2C', 'KH', 'AS', 'joker-color'],
  52: ['2C', '3D', 'KH', 'AS'],
  36: ['6C', '7D', 'KH', 'AS'],
  32: ['7C', '8D', 'KH', 'AS'],
};
const SOURCES = ['standard', 'files', 'paste'] as const;
const MOST_COPIES = 24;

interface DeckDialogProps extends ModelProps {
  files: File[];
  onClose: () => void;
}

/** Adds a built-in deck, or takes files or a list on to their preview. */
export function DeckDialog({ model, files: dropped, onClose }: DeckDialogProps): JSX.Element {
  const [files, setFiles] = useState(dropped);
  const [source, setSource] = useState<(typeof SOURCES)[number]>(dropped.length > 0 ? 'files' : 'standard');
  const [size, setSize] = useState<(typeof SIZES)[number]>(52);
  const [wanted, setCopies] = useState(1);
  const [list, setList] = useState('');
  const replacing = useReplacing(model, false);
  if (files.length > 0) return <PreviewDialog {...{ model, files, onClose }} onFiles={setFiles} />;

  const most = Math.min(MOST_COPIES, Math.floor(LIMITS.cards / size));
  const copies = Math.min(wanted, most);
  const addStandard = async (): Promise<void> => {
    await replacing.around(() => model.submit({ type: 'addDeck', size, copies }));
    onClose();
  };
  const footer = (
    <>
      <Button onClick={onClose}>{say('common.cancel')}</Button>
      {source === 'standard' && (
        <Button look="primary" onClick={addStandard}>
          {say('import.add', size * copies)}
        </Button>
      )}
      {source === 'paste' && (
        <Button
          look="primary"
          disabled={list.trim() === ''}
          onClick={() => setFiles([new File([list], `${say('import.pasted')}.txt`)])}
        >
          {say('import.preview')}
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      class="deck-dialog"
      holdsWork={list.trim() !== ''}
      title={say('decks.addDeck')}
      footer={footer}
      onClose={onClose}
    >
      <Tabs
        label={say('decks.addDeck')}
        tabs={SOURCES.map((value) => ({ value, label: say(`import.${value}`) }))}
        value={source}
        onChange={setSource}
      >
        {source === 'standard' && (
          <>
            <div class="deck-sample felt">
              {SAMPLES[size].map((id) => (
                <CardPicture key={id} kind={STANDARD_KINDS.get(id) ?? null} />
              ))}
            </div>
            <Segments
              label={say('import.size')}
              choices={SIZES.map((value) => ({ value, label: String(value) }))}
              value={size}
              onChange={setSize}
            />
            <Stepper
              label={say('import.copies')}
              hint={say(`import.${size}`)}
              min={1}
              max={most}
              value={copies}
              onChange={setCopies}
            />
            {replacing.control}
          </>
        )}
        {source === 'files' && (
          <div class="deck-files stack">
            <p>{say('import.forms')}</p>
            <FileButton look="primary" multiple onFiles={setFiles}>
              {say('import.choose')}
            </FileButton>
            <small>{say('import.orDrop')}</small>
          </div>
        )}
        {source === 'paste' && (
          <Field label={say('import.list')}>
            <textarea
              rows={9}
              dir="auto"
              spellcheck={false}
              placeholder={say('import.example')}
              value={list}
              onInput={(event) => setList(event.currentTarget.value)}
            />
          </Field>
        )}
      </Tabs>
    </Dialog>
  );
}
