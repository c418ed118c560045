import type { TemplateSummary } from '../../../schema/decks.ts';
import { request } from '../../net/http.ts';
import { currentPlayer } from '../session/player.ts';

/** Calls a route under `api/templates` as the present player. */
export async function askTemplates<Answer>(
  method: string,
  path: string,
  body?: unknown,
  password?: string,
): Promise<Answer> {
  const { url, token, language } = await currentPlayer();
  const query = new URLSearchParams({ choices: JSON.stringify({ language }) });
  return request({ url, token, language, password }, method, `templates${path}?${query}`, body);
}

export async function downloadTemplate({ id, name }: TemplateSummary): Promise<void> {
  const file = new Blob([JSON.stringify(await askTemplates('GET', `/${id}/file`))], {
    type: 'application/octet-stream',
  });
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: `${name}.baize`,
  });
  link.click();
  // Safari reads the file only once its own question is answered.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
