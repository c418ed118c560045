import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { STANDARD_KINDS } from '../../../schema/kinds.ts';
import { LIMITS } from '../../../schema/limits.ts';
import { Button } from '../kit/button.tsx';
import { CardPicture } from '../kit/card-picture.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Field, Segments, Stepper } from '../kit/field.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { COMMON } from '../kit/words.ts';
import type { ModelProps } from '../model/table-model.ts';
import { say } from '../session/say.ts';
import { FileButton } from './file-button.tsx';
import './import.css';
import { IMPORT } from './import-words.ts';
import { PreviewDialog } from './preview-dialog.tsx';
import { useReplacing } from './replacing.tsx';
import { DECKS } from './words.ts';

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
      <Button onClick={onClose}>{say(COMMON.cancel)}</Button>
      {source === 'standard' && (
        <Button look="primary" onClick={addStandard}>
          {say(IMPORT.add, size * copies)}
        </Button>
      )}
      {source === 'paste' && (
        <Button
          look="primary"
          disabled={list.trim() === ''}
          onClick={() => setFiles([new File([list], `${say(IMPORT.pasted)}.txt`)])}
        >
          {say(IMPORT.preview)}
        </Button>
      )}
    </>
  );
  return (
    <Dialog class="deck-dialog" title={say(DECKS.addDeck)} footer={footer} onClose={onClose}>
      <Tabs
        label={say(DECKS.addDeck)}
        tabs={SOURCES.map((value) => ({ value, label: say(IMPORT[value]) }))}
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
              label={say(IMPORT.size)}
              choices={SIZES.map((value) => ({ value, label: String(value) }))}
              value={size}
              onChange={setSize}
            />
            <Stepper
              label={say(IMPORT.copies)}
              hint={say(IMPORT[size])}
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
            <p>{say(IMPORT.forms)}</p>
            <FileButton look="primary" multiple onFiles={setFiles}>
              {say(IMPORT.choose)}
            </FileButton>
            <small>{say(IMPORT.orDrop)}</small>
          </div>
        )}
        {source === 'paste' && (
          <Field label={say(IMPORT.list)}>
            <textarea
              rows={9}
              dir="auto"
              spellcheck={false}
              placeholder={say(IMPORT.example)}
              value={list}
              onInput={(event) => setList(event.currentTarget.value)}
            />
          </Field>
        )}
      </Tabs>
    </Dialog>
  );
}
