import type { ComponentChildren, JSX, TargetedMouseEvent } from 'preact';
import { useState } from 'preact/hooks';
import { navigate, urlOf } from '../session/address.ts';
import { messageOf } from '../session/say.ts';
import { Icon, type IconName } from './icon.tsx';
import { toast } from './toast.tsx';

interface ButtonProps {
  look?: 'primary' | 'plain' | 'quiet' | 'danger';
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  type?: 'button' | 'submit';
  class?: string;
  disabled?: boolean;
  autofocus?: boolean;
  isPressed?: boolean;
  /** While a promise that it returns is pending the button is busy, and a rejection becomes a toast. */
  onClick?: (event: TargetedMouseEvent<HTMLButtonElement>) => unknown;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { look = 'plain', icon, label, type = 'button', children } = props;
  const [isBusy, setBusy] = useState(false);
  const press = (event: TargetedMouseEvent<HTMLButtonElement>): void => {
    const outcome = isBusy ? null : props.onClick?.(event);
    if (!(outcome instanceof Promise)) return;
    setBusy(true);
    void outcome.catch((error) => toast(messageOf(error), 'error')).finally(() => setBusy(false));
  };
  return (
    <button
      type={type}
      class={`button ${look} ${children === undefined ? 'round' : ''} ${props.class ?? ''}`}
      aria-label={label}
      aria-pressed={props.isPressed}
      aria-busy={isBusy || undefined}
      title={label}
      disabled={props.disabled}
      autofocus={props.autofocus}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface LinkProps {
  /** A path under the server's address. */
  to: string;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

/** A link to another screen. Give it the class `button` to make it look like one. */
export function Link({ to, label, children, ...rest }: LinkProps): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(to);
  };
  return (
    <a href={urlOf(to)} class={rest.class} aria-label={label} onClick={follow}>
      {children}
    </a>
  );
}
