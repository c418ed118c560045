import { signal } from '@preact/signals';
import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../../schema/geometry.ts';
import { messageOf, say } from '../session/say.ts';
import { Button } from './button.tsx';
import { Toasts } from './toast.tsx';

/** The ids of the modal dialogs, the front one last. */
const modals = signal<readonly string[]>([]);

export function isDialogOpen(): boolean {
  return modals.value.length > 0;
}

const finger = { downAt: 0, upAt: 0 };
addEventListener('pointerdown', ({ timeStamp }) => Object.assign(finger, { downAt: timeStamp }), true);
addEventListener('pointerup', ({ timeStamp }) => Object.assign(finger, { upAt: timeStamp }), true);

/** A touch that opened a dialog ends in a click on whatever has appeared under it. */
function dropLateClick(event: MouseEvent, openedAt: number): void {
  if (event.detail === 0 || finger.downAt > openedAt || event.timeStamp - finger.upAt > 100) return;
  event.preventDefault();
  event.stopPropagation();
}

function placeBeside(dialog: HTMLElement, { x, y }: Point): void {
  const within = (start: number, room: number): string => `${Math.max(8, Math.min(start, room - 8))}px`;
  dialog.style.setProperty('--x', within(x + 12, innerWidth - dialog.offsetWidth));
  dialog.style.setProperty('--y', within(y - 24, innerHeight - dialog.offsetHeight));
}

interface DialogProps {
  /** On a wide screen it opens beside this point of the viewport. */
  at?: Point;
  title: string;
  onClose: () => void;
  class?: string;
  isWide?: boolean;
  /** It holds something that a stray tap outside it must not throw away. */
  holdsWork?: boolean;
  /** Buttons, which stay in sight while the body scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered: a sheet from the bottom on a phone. */
export function Dialog({ at, title, onClose, isWide, holdsWork, footer, children, ...rest }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  const [openedAt] = useState(() => performance.now());
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    if (dialog && at) placeBeside(dialog, at);
    modals.value = [...modals.value, id];
    return () => {
      // Closing it, rather than only removing it, gives the focus back to where it was.
      dialog?.close();
      modals.value = modals.value.filter((each) => each !== id);
    };
  }, [id]);
  return (
    <dialog
      ref={element}
      class={`dialog ${isWide ? 'wide' : ''} ${at ? 'beside' : ''} ${rest.class ?? ''}`}
      aria-labelledby={id}
      onCancel={(event) => {
        // A file input's `cancel` bubbles up to here too.
        if (event.target === event.currentTarget) onClose();
      }}
      // Not on a click: the finger that was held to open a menu lifts over its backdrop.
      onPointerDown={(event) => event.target === event.currentTarget && !holdsWork && onClose()}
      onClickCapture={(event) => dropLateClick(event, openedAt)}
      onContextMenu={(event) => at && event.preventDefault()}
    >
      <div class="dialog-frame">
        <div class="dialog-head">
          <h2 id={id}>{title}</h2>
          <Button look="quiet" icon="close" label={say('common.close')} onClick={onClose} />
        </div>
        <div class="dialog-body">{children}</div>
        {footer && <div class="dialog-foot">{footer}</div>}
      </div>
      {modals.value.at(-1) === id && <Toasts />}
    </dialog>
  );
}

interface FormDialogProps extends Omit<DialogProps, 'footer'> {
  /** What the submit button says. */
  action: string;
  isDangerous?: boolean;
  /** The dialog closes when this resolves, and shows the message if it rejects. */
  onSubmit: () => unknown;
}

/** A long form scrolls, and its end may be out of sight. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function FormDialog({ action, isDangerous, onSubmit, children, ...dialog }: FormDialogProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const [state, setState] = useState({ isBusy: false, fault: '' });
  useEffect(() => {
    // With a keyboard at hand, typing starts at once. On a phone that would raise one over the dialog.
    if (matchMedia('(pointer: fine)').matches && !form.current?.contains(document.activeElement)) {
      form.current?.querySelector<HTMLElement>('input:not([type=radio]), input:checked, select')?.focus();
    }
  }, []);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (state.isBusy) return;
    setState({ isBusy: true, fault: '' });
    try {
      await onSubmit();
      dialog.onClose();
    } catch (error) {
      setState({ isBusy: false, fault: messageOf(error) });
    }
  };
  const footer = (
    <>
      <Button onClick={dialog.onClose}>{say('common.cancel')}</Button>
      <Button look={isDangerous ? 'danger' : 'primary'} onClick={() => form.current?.requestSubmit()}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} footer={footer}>
      <form ref={form} class="stack" onSubmit={submit}>
        {children}
        {state.fault && (
          <p ref={bringIntoView} class="fault" role="alert">
            {state.fault}
          </p>
        )}
        <button type="submit" hidden />
      </form>
    </Dialog>
  );
}

type Draw = (close: () => void) => ComponentChildren;

const opened = signal<readonly { key: number; draw: Draw; close: () => void }[]>([]);
let serial = 0;

/** Opens a dialog from anywhere, and resolves once it is closed: `openDialog((close) => <Dialog onClose={close} />)`. */
export function openDialog(draw: Draw): Promise<void> {
  return new Promise((resolve) => {
    const key = ++serial;
    const close = (): void => {
      opened.value = opened.value.filter((each) => each.key !== key);
      resolve();
    };
    opened.value = [...opened.value, { key, draw, close }];
  });
}

export function closeDialogs(): void {
  for (const { close } of opened.peek()) close();
}

/** Asks before something that cannot be taken back. */
export function confirmFirst(title: string, warning: string, act: () => unknown): Promise<void> {
  return openDialog((close) => (
    <FormDialog title={title} action={title} isDangerous onSubmit={act} onClose={close}>
      <p>{warning}</p>
    </FormDialog>
  ));
}

/** Where `openDialog` draws. A modal dialog makes all else inert, so the toasts move into the front one. */
export function Overlays(): JSX.Element {
  return (
    <>
      {opened.value.map(({ key, draw, close }) => (
        <Fragment key={key}>{draw(close)}</Fragment>
      ))}
      {!isDialogOpen() && <Toasts />}
    </>
  );
}
