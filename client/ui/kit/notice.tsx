import type { ComponentChildren, JSX } from 'preact';
import { say } from '../session/say.ts';
import { Icon, type IconName } from './icon.tsx';

interface NoticeProps {
  icon: IconName;
  title: string;
  text?: string;
  /** Buttons that say what to do next. */
  children?: ComponentChildren;
}

/** A whole screen that says why there is nothing else to show. */
export function Notice({ icon, title, text, children }: NoticeProps): JSX.Element {
  return (
    <main class="felt centred">
      <div class="panel notice">
        <span class="emblem">
          <Icon name={icon} />
        </span>
        <h1>{title}</h1>
        {text && <p role="alert">{text}</p>}
        <div class="row">{children}</div>
      </div>
    </main>
  );
}

export function Loading({ text = say('common.loading') }: { text?: string }): JSX.Element {
  return (
    <main class="felt centred">
      <p class="loading" role="status">
        <span class="spinner" />
        {text}
      </p>
    </main>
  );
}
