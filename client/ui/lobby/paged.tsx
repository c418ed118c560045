import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Standing } from '../../../schema/lobby.ts';
import { Button } from '../kit/button.tsx';
import { Icon, type IconName } from '../kit/icon.tsx';
import { useAnswer } from '../kit/use-answer.ts';
import { language } from '../session/preferences.ts';
import { messageOf, say } from '../session/say.ts';
import { ask } from './account.ts';

export function Pending({ text = say('common.loading') }: { text?: string }): JSX.Element {
  return (
    <p class="loading empty" role="status">
      <span class="spinner" />
      {text}
    </p>
  );
}

export function Empty({ icon, text }: { icon: IconName; text: string }): JSX.Element {
  return (
    <p class="empty">
      <span class="emblem">
        <Icon name={icon} />
      </span>
      {text}
    </p>
  );
}

export function chipsText(chips: number): string {
  return new Intl.NumberFormat(language.value, { signDisplay: 'exceptZero' }).format(chips).replace('-', '−');
}

interface PagedProps<Page> {
  path: string;
  query?: Record<string, string>;
  children: (page: Page) => JSX.Element;
}

/** A list that the server gives a page at a time. Give it a `key` to begin again when its query changes. */
export function Paged<Page extends { pages: number }>({ path, query, children }: PagedProps<Page>): JSX.Element {
  const top = useRef<HTMLDivElement>(null);
  const [page, setPage] = useState(1);
  const url = `${path}?${new URLSearchParams({ ...query, page: String(page) })}`;
  const [answer, retry] = useAnswer(() => ask<Page>('GET', url), [url]);
  if (answer.state === 'waiting') return <Pending />;
  if (answer.state === 'failed') {
    return (
      <div class="empty">
        <p role="alert">{messageOf(answer.error)}</p>
        <Button onClick={retry}>{say('common.retry')}</Button>
      </div>
    );
  }
  const { pages } = answer.value;
  const turn = (by: number): void => {
    setPage(page + by);
    // The button may now be disabled, and the new page is read from its start.
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  };
  return (
    <div ref={top} class="paged" tabIndex={-1}>
      {children(answer.value)}
      {pages > 1 && (
        <div class="pager">
          <Button icon="back" label={say('lobby.previous')} disabled={page <= 1} onClick={() => turn(-1)} />
          <span role="status">{say('lobby.pageOf', page, pages)}</span>
          <Button icon="forward" label={say('lobby.next')} disabled={page >= pages} onClick={() => turn(1)} />
        </div>
      )}
    </div>
  );
}

/** Only someone who has played has a rank. */
export function rankText({ rank, wins, losses }: Pick<Standing, 'rank' | 'wins' | 'losses'>): string {
  return wins + losses > 0 ? String(rank) : '–';
}
