import type { DeckChoices } from '../../../schema/deck-choices.ts';
import type { DeckPreview } from '../../../schema/decks.ts';
import { request } from '../../net/http.ts';
import { currentPlayer } from '../session/player.ts';
import { language } from '../session/preferences.ts';
import { reasonOf } from '../session/say.ts';
import { checkSize } from './files.ts';

/** Files on their way to a table. They are sent once, and again only if the server has let them go. */
export class DeckUpload {
  readonly #code: string;
  readonly #files: readonly File[];
  #id: string | null = null;
  #latest: Promise<unknown> = Promise.resolve();

  constructor(code: string, files: readonly File[]) {
    this.#code = code;
    this.#files = files;
  }

  /** Null if it was no longer wanted when its turn came, as after quick taps on a stepper. */
  preview(choices: DeckChoices, isWanted: () => boolean): Promise<DeckPreview | null> {
    const asking = this.#latest.then(async () => {
      if (!isWanted()) return null;
      const preview = await this.#send<DeckPreview>('decks/preview', choices);
      this.#id = preview.upload;
      return preview;
    });
    this.#latest = asking.catch(() => {});
    return asking;
  }

  async import(choices: DeckChoices): Promise<void> {
    await this.#send('decks', choices);
  }

  async #send<Answer>(route: string, choices: DeckChoices): Promise<Answer> {
    checkSize(this.#files);
    const query = new URLSearchParams({ choices: JSON.stringify({ ...choices, language: language.peek() }) });
    const form = new FormData();
    if (this.#id === null) for (const file of this.#files) form.append('file', file);
    else query.set('upload', this.#id);
    try {
      return await request<Answer>(await currentPlayer(), 'POST', `tables/${this.#code}/${route}?${query}`, form);
    } catch (error) {
      if (reasonOf(error) !== 'upload-gone' || this.#id === null) throw error;
      this.#id = null;
      return this.#send(route, choices);
    }
  }
}
