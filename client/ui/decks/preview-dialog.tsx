import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { DeckChoices } from '../../../schema/deck-choices.ts';
import { type DeckPreview, remoteHosts } from '../../../schema/decks.ts';
import { picturesOf } from '../../../schema/kinds.ts';
import { LIMITS } from '../../../schema/limits.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import type { ModelProps } from '../model/table-model.ts';
import { messageOf, say } from '../session/say.ts';
import { Choices } from './choices.tsx';
import { FileButton } from './file-button.tsx';
import { PreviewLines } from './preview-lines.tsx';
import { PreviewPiles, sizeOf } from './preview-piles.tsx';
import { useReplacing } from './replacing.tsx';
import { DeckUpload } from './upload.ts';

interface Shown {
  preview: DeckPreview | null;
  /** Why there is no preview of the present choices, or why the import failed. */
  fault: string | null;
  isReading: boolean;
}

function usePreview(upload: DeckUpload, choices: DeckChoices): Shown {
  const [answer, setAnswer] = useState<Omit<Shown, 'isReading'> & { to?: [DeckUpload, DeckChoices] }>({
    preview: null,
    fault: null,
  });
  useEffect(() => {
    let isWanted = true;
    upload
      .preview(choices, () => isWanted)
      .then(
        (preview) => isWanted && setAnswer({ preview, fault: preview?.error ?? null, to: [upload, choices] }),
        (error: unknown) =>
          isWanted && setAnswer(({ preview }) => ({ preview, fault: messageOf(error), to: [upload, choices] })),
      );
    return () => {
      isWanted = false;
    };
  }, [upload, choices]);
  return { ...answer, isReading: answer.to?.[0] !== upload || answer.to[1] !== choices };
}

function Remarks({ preview }: { preview: DeckPreview }): JSX.Element | null {
  const hosts = remoteHosts(
    preview.piles.flatMap(({ back, cards }) => [back, ...cards.flatMap((card) => picturesOf({ ...card, id: '' }))]),
  );
  const remarks = [...preview.warnings, ...(hosts.length > 0 ? [say('import.remote', hosts.join(', '))] : [])];
  if (remarks.length === 0) return null;
  return (
    <ul class="deck-remarks" aria-label={say('import.guesses')}>
      {remarks.map((remark) => (
        <li key={remark}>{remark}</li>
      ))}
    </ul>
  );
}

interface PreviewDialogProps extends ModelProps {
  files: File[];

  /** None goes back a step. */
  onFiles: (files: File[]) => void;
  onClose: () => void;
}

/** Shows what files hold and what was guessed, and adds them to the table only when asked to. */
export function PreviewDialog({ model, files, onFiles, onClose }: PreviewDialogProps): JSX.Element {
  const upload = useMemo(() => new DeckUpload(model.table.code, files), [files]);
  const [choices, setChoices] = useState<DeckChoices>({});
  const [without, setWithout] = useState<number[]>([]);
  const { preview, fault, isReading } = usePreview(upload, choices);
  const replacing = useReplacing(model, true);
  const [isUnfolded, setUnfolded] = useState(matchMedia('(min-width: 700px)').matches);
  const needsChoice =
    fault !== null || (preview?.findings.format === 'pictures' && preview.findings.pictures.length === 1);
  useEffect(() => {
    if (needsChoice) setUnfolded(true);
  }, [needsChoice]);
  const { piles, cards } = model.view;
  const room = piles.reduce((left, pile) => left - pile.count, LIMITS.cards - cards.length);
  const count = preview?.piles.reduce((sum, pile, at) => sum + (without.includes(at) ? 0 : sizeOf(pile)), 0) ?? 0;
  const problem = fault ?? (count > room ? say('import.noRoom', LIMITS.cards, room) : null);

  const change = (changes: DeckChoices): void => {
    setChoices({ ...choices, ...changes });
    setWithout([]);
  };
  const add = async (): Promise<void> => {
    await replacing.around(() => upload.import({ ...choices, without }));
    onClose();
  };
  const footer = (
    <>
      <Button onClick={() => onFiles([])}>{say('common.back')}</Button>
      <Button look="primary" disabled={isReading || problem !== null || count === 0} onClick={add}>
        {say('import.add', count)}
      </Button>
    </>
  );
  return (
    <Dialog class="deck-preview" isWide holdsWork title={say('import.preview')} footer={footer} onClose={onClose}>
      <p class="deck-summary" role="status">
        {isReading ? <span class="spinner" /> : null}
        <strong>
          {isReading
            ? say('import.reading')
            : !fault && preview && say('import.summary', preview.total, preview.distinct)}
        </strong>
        <small class="clip grow">
          {files
            .slice(0, 8)
            .map((file) => file.name)
            .join(', ')}
        </small>
      </p>
      {problem && !isReading && (
        <p class="fault" role="alert">
          {problem}
        </p>
      )}
      {fault && fault !== preview?.error && !isReading && (
        <Button onClick={() => setChoices({ ...choices })}>{say('common.retry')}</Button>
      )}
      {preview && <Remarks preview={preview} />}
      {preview && (
        <div class="deck-columns">
          <div class="deck-settings">
            <details open={isUnfolded} onToggle={(event) => setUnfolded(event.currentTarget.open)}>
              <summary>{say('import.how')}</summary>
              <Choices findings={preview.findings} choices={choices} onChange={change} />
              <FileButton accept="image/*,.zip" multiple onFiles={(more) => onFiles([...files, ...more])}>
                {say('import.addPictures')}
              </FileButton>
            </details>
            {preview.findings.lines && (
              <PreviewLines lines={preview.findings.lines} chosen={choices.lines} onChange={change} />
            )}
            {replacing.control}
          </div>
          <PreviewPiles preview={preview} without={without} onWithout={setWithout} />
        </div>
      )}
    </Dialog>
  );
}
