import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../../schema/limits.ts';
import type { LogView } from '../../../schema/view.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { guardComposition } from '../kit/field.tsx';
import { Icon } from '../kit/icon.tsx';
import { withSuits } from '../kit/suits.tsx';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { say } from '../session/say.ts';

/** Calls `listener` with the lines that are added to the log from now on. */
export function useNewLines(model: TableModel, listener: (lines: LogView[]) => void): void {
  const { log } = model.view;
  const heard = useRef(log.at(-1)?.id ?? -1);
  useEffect(() => {
    const lines = log.filter(({ id }) => id > heard.current);
    heard.current = log.at(-1)?.id ?? -1;
    if (lines.length > 0) listener(lines);
  }, [log]);
}

function Lines({ model }: ModelProps): JSX.Element {
  const { log, me } = model.view;
  const list = useRef<HTMLElement>(null);
  const isAtEnd = useRef(true);
  const keepToEnd = (): void => {
    if (isAtEnd.current) list.current?.scrollTo(0, list.current.scrollHeight);
  };
  useLayoutEffect(keepToEnd, [log]);
  useLayoutEffect(() => {
    // It has no size until its dialog opens, and a phone's keyboard makes it shorter.
    const observer = new ResizeObserver(keepToEnd);
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  return (
    <section
      ref={list}
      class="log-lines"
      aria-label={say('table.lines')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls only what has the focus
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        isAtEnd.current = scrollHeight - scrollTop - clientHeight < 40;
      }}
    >
      {log.length === 0 && <p class="move">{say('table.emptyLog')}</p>}
      {log.map(({ id, type, seat, message }) => (
        <p key={id} class={`${type} ${seat === me ? 'mine' : ''}`}>
          {type === 'look' && <Icon name="eye" />}
          {type === 'chat' ? message : withSuits(message)}
        </p>
      ))}
    </section>
  );
}

function ChatForm({ model, takesFocus }: ModelProps & { takesFocus: boolean }): JSX.Element {
  const [text, setText] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (takesFocus) field.current?.focus();
  }, []);
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (text.trim() === '') return;
    setText('');
    if (!(await model.send({ type: 'chat', text }))) setText((typedSince) => typedSince || text);
  };
  return (
    <form class="chat-form" onSubmit={send}>
      <input
        ref={field}
        type="text"
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        maxLength={LIMITS.chatLength}
        aria-label={say('table.message')}
        placeholder={say('table.message')}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={guardComposition}
      />
      <Button look="primary" type="submit" icon="send" label={say('table.send')} />
    </form>
  );
}

/** The log and the chat: beside the table where there is room, and otherwise a dialog. */
export function LogPanel({ model, isBeside }: ModelProps & { isBeside: boolean }): JSX.Element {
  const close = (): void => {
    model.isLogOpen.value = false;
  };
  const body = (
    <>
      <Lines model={model} />
      <ChatForm model={model} takesFocus={isBeside} />
    </>
  );
  if (!isBeside) {
    return (
      <Dialog title={say('table.log')} class="log-dialog" onClose={close}>
        {body}
      </Dialog>
    );
  }
  return (
    <section class="log-panel panel" aria-label={say('table.log')}>
      <div class="dialog-head">
        <h2>{say('table.log')}</h2>
        <Button look="quiet" icon="close" label={say('common.close')} onClick={close} />
      </div>
      {body}
    </section>
  );
}
