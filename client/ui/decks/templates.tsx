import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TemplateSummary } from '../../../schema/decks.ts';
import { Button } from '../kit/button.tsx';
import { confirmFirst } from '../kit/dialog.tsx';
import { withPassword } from '../kit/server-password.tsx';
import { toast } from '../kit/toast.tsx';
import { useAnswer } from '../kit/use-answer.ts';
import { navigate } from '../session/address.ts';
import { currentPlayer, player } from '../session/player.ts';
import { messageOf, say } from '../session/say.ts';
import './decks.css';
import { FileButton } from './file-button.tsx';
import { checkSize } from './files.ts';
import { askTemplates, downloadTemplate } from './template-requests.ts';

export function startFrom({ id }: Pick<TemplateSummary, 'id'>): Promise<void> {
  return withPassword(async (password) => {
    const { code } = await askTemplates<{ code: string }>('POST', `/${id}/tables`, { password });
    navigate(`t/${code}`);
  });
}

/** A player who has a seat at any table is not asked for the server's password. */
async function openFile(files: File[]): Promise<void> {
  checkSize(files);
  const send = (password?: string): Promise<void> => askTemplates('POST', '/file', files[0], password);
  const seats = await (await currentPlayer()).tables();
  return seats.length > 0 ? send() : withPassword(send, 'decks.openFile');
}

function TemplateRow({ template, onGone }: { template: TemplateSummary; onGone: () => void }): JSX.Element {
  const { id, name, cards } = template;
  const erase = (): Promise<void> => askTemplates('DELETE', `/${id}`).then(onGone);
  return (
    <li>
      <span class="grow">
        <strong class="clip" dir="auto">
          {name}
        </strong>
        <small>{say('decks.cards', cards)}</small>
      </span>
      <Button
        look="quiet"
        icon="trash"
        label={say('decks.delete', name)}
        onClick={() => void confirmFirst(say('decks.delete', name), say('decks.deleteWarning'), erase)}
      />
      <Button
        look="quiet"
        icon="download"
        label={say('decks.download', name)}
        onClick={() => downloadTemplate(template)}
      />
      <Button onClick={() => startFrom(template)}>{say('decks.startFrom')}</Button>
    </li>
  );
}

/** The home page's list of the player's templates. */
export function Templates(): JSX.Element | null {
  const [templates, refresh] = useAnswer(() => askTemplates<TemplateSummary[]>('GET', ''), [player.value?.token]);
  const [isOpening, setOpening] = useState(false);
  if (templates.state !== 'ready') return null;
  const open = async (files: File[]): Promise<void> => {
    setOpening(true);
    try {
      await openFile(files);
      refresh();
    } catch (error) {
      toast(messageOf(error), 'error');
    }
    setOpening(false);
  };
  return (
    <section class="stack templates">
      <h2>{say('decks.templates')}</h2>
      {templates.value.length === 0 ? (
        <p class="muted">{say('decks.templatesHint')}</p>
      ) : (
        <ul>
          {templates.value.map((template) => (
            <TemplateRow key={template.id} template={template} onGone={refresh} />
          ))}
        </ul>
      )}
      <div class="row">
        <FileButton disabled={isOpening} onFiles={(files) => void open(files)}>
          {say('decks.openFile')}
        </FileButton>
        {isOpening && <span class="spinner" />}
      </div>
    </section>
  );
}
