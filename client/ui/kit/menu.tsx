import type { JSX, TargetedKeyboardEvent } from 'preact';
import type { Point } from '../../../schema/geometry.ts';
import { Dialog, openDialog } from './dialog.tsx';
import { Icon, type IconName } from './icon.tsx';
import { shortcutOf, stepFocus } from './keys.ts';
import { withSuits } from './suits.tsx';

export interface MenuItem {
  label: string;
  icon?: IconName;
  /** Its shortcut, in lower case. */
  key?: string;
  isDangerous?: boolean;
  /** The items of the further menu that it opens, whose shortcuts work from this one. */
  items?: readonly this[];
}

export function itemByKey<T extends MenuItem>(items: readonly T[], key: string): T | undefined {
  return items.flatMap((item) => [item, ...(item.items ?? [])]).find((item) => item.key === key);
}

const ONE_COLUMN = 6;

function Items<T extends MenuItem>({ items, choose }: { items: readonly T[]; choose: (item: T) => void }): JSX.Element {
  const press = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const key = shortcutOf(event);
    if (key === null) return;
    const item = itemByKey(items, key);
    if (item) choose(item);
    if (item || stepFocus(key, [...event.currentTarget.querySelectorAll('button')])) event.preventDefault();
  };
  return (
    <div class={`menu-items ${items.length > ONE_COLUMN ? 'many' : ''}`} role="menu" onKeyDown={press}>
      {items.map((item, index) => (
        <button
          key={index}
          type="button"
          role="menuitem"
          class={`menu-item ${item.isDangerous ? 'dangerous' : ''}`}
          aria-keyshortcuts={item.key}
          autofocus={index === 0}
          onClick={() => choose(item)}
        >
          {item.icon && <Icon name={item.icon} />}
          <span class="grow">{withSuits(item.label)}</span>
          {item.key && (
            <span aria-hidden="true">
              <kbd>{item.key.toUpperCase()}</kbd>
            </span>
          )}
        </button>
      ))}
    </div>
  );
}

/** Offers a menu, and resolves to the item chosen or to null. */
export async function askWhich<T extends MenuItem>(
  title: string,
  items: readonly T[],
  at?: Point,
  look: 'menu' | 'menu prompt' = 'menu',
): Promise<T | null> {
  let chosen: T | null = null;
  await openDialog((close) => (
    <Dialog title={title} class={look} at={at} onClose={close}>
      <Items
        items={items}
        choose={(item) => {
          chosen = item;
          close();
        }}
      />
    </Dialog>
  ));
  return chosen;
}
