import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TableView } from '../../../schema/view.ts';
import { closeDialogs, openDialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { toast } from '../kit/toast.tsx';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { messageOf, say } from '../session/say.ts';
import './decks.css';
import { droppedFiles } from './files.ts';

/** Whether this viewer may add decks to the table, and so also save it as a template. */
export function canAddDecks({ me, areas }: TableView): boolean {
  return me !== null && areas.some(({ owner, free }) => owner === null && (free === true || free.includes('addDeck')));
}

/** Opens the dialog that adds a deck: at the preview, if `files` are given. */
export async function openDecks(model: TableModel, files: File[] = []): Promise<void> {
  const { DeckDialog } = await import('./deck-dialog.tsx');
  await openDialog((close) => <DeckDialog model={model} files={files} onClose={close} />);
}

/** Takes files that are dropped anywhere on the page. */
export function DeckDrop({ model }: ModelProps): JSX.Element | null {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const follow = (event: DragEvent): void => {
      const { type, dataTransfer, relatedTarget } = event;
      if (!dataTransfer?.types.includes('Files')) return;
      // Even where no deck may be added, or the browser would leave the table to show the file.
      event.preventDefault();
      const isWanted = canAddDecks(model.table.view);
      dataTransfer.dropEffect = isWanted ? 'copy' : 'none';
      setOver(isWanted && (type === 'dragover' || (type === 'dragleave' && relatedTarget !== null)));
      if (type !== 'drop' || !isWanted) return;
      closeDialogs();
      droppedFiles(dataTransfer)
        .then((files) => openDecks(model, files))
        .catch((error: unknown) => toast(messageOf(error), 'error'));
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, [model]);
  if (!isOver) return null;
  return (
    <div class="deck-drop">
      <Icon name="upload" />
      {say('decks.dropHere')}
    </div>
  );
}
