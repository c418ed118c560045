import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { request } from '../../net/http.ts';
import { FileButton } from '../decks/file-button.tsx';
import { checkSize } from '../decks/files.ts';
import { Button } from '../kit/button.tsx';
import { toast } from '../kit/toast.tsx';
import type { ModelProps } from '../model/table-model.ts';
import { currentPlayer } from '../session/player.ts';
import { language } from '../session/preferences.ts';
import { messageOf, say } from '../session/say.ts';

async function upload(code: string, files: File[]): Promise<void> {
  checkSize(files);
  const form = new FormData();
  for (const file of files) form.append('file', file);
  const query = new URLSearchParams({ choices: JSON.stringify({ language: language.peek() }) });
  await request(await currentPlayer(), 'POST', `tables/${code}/felt?${query}`, form);
}

/** The host's choice of a picture as the felt. */
export function FeltPicture({ model }: ModelProps): JSX.Element {
  const { code, settings } = model.view;
  const [isSending, setSending] = useState(false);
  const send = (files: File[]): void => {
    setSending(true);
    void upload(code, files)
      .catch((error: unknown) => toast(messageOf(error), 'error'))
      .finally(() => setSending(false));
  };
  return (
    <div class="row">
      <FileButton accept="image/*" disabled={isSending} onFiles={send}>
        {say('table.feltPicture')}
      </FileButton>
      {isSending && <span class="spinner" />}
      {settings.felt && (
        <Button onClick={() => model.send({ type: 'configure', felt: null })}>{say('table.plainFelt')}</Button>
      )}
    </div>
  );
}
