import type { Phrase } from '../../../locales/catalogue.ts';
import type { Verb } from '../../../schema/commands.ts';
import type { Point } from '../../../schema/geometry.ts';
import type { AreaView } from '../../../schema/view.ts';
import type { IconName } from '../kit/icon.tsx';
import { askWhich, type MenuItem } from '../kit/menu.tsx';
import { toast } from '../kit/toast.tsx';
import { messageOf, say } from '../session/say.ts';

/** Something that a player can do. The hold menu, the keyboard and the simple table all read the same list. */
export interface Action extends MenuItem {
  /** `at` is where a further menu should open. It resolves once every dialog that it opened has closed. */
  run(at?: Point): unknown;
  /** For a mode: whether it is on. */
  isOn?: boolean;
  /** In the dock it shows its label, since it is what the player should do next. */
  isUrgent?: boolean;
}

export interface Menu {
  title: string;
  actions: Action[];
}

/** How an action looks wherever it is listed. */
export interface ActionLabel {
  phrase: Phrase;
  icon: IconName;
  key?: string;
  isDangerous?: boolean;
}

export function action({ phrase, ...actionLabel }: ActionLabel, run: Action['run']): Action {
  return { ...actionLabel, label: say(phrase), run };
}

/** The heading of the dialog that an action opens. */
export function titleOf({ phrase }: ActionLabel): string {
  return say(phrase).replace('…', '');
}

/** Drops the actions whose conditions did not hold. */
export function available(...actions: (Action | false | null | undefined)[]): Action[] {
  return actions.flatMap((each) => each || []);
}

export function allows(area: AreaView | undefined, verb: Verb): boolean {
  return area !== undefined && (area.free === true || area.free.includes(verb));
}

export async function perform(chosen: Action | null | undefined, at?: Point): Promise<void> {
  try {
    await chosen?.run(at);
  } catch (error) {
    toast(messageOf(error), 'error');
  }
}

export async function runMenu({ title, actions }: Menu, at?: Point): Promise<void> {
  if (actions.length > 0) await perform(await askWhich(title, actions, at), at);
}

/** An action that opens a further menu, unless that would be empty. */
export function submenu(actionLabel: ActionLabel, actions: Action[]): Action | null {
  return actions.length === 0
    ? null
    : action(actionLabel, (at) => runMenu({ title: titleOf(actionLabel), actions }, at));
}

/** Keeps a menu short: the actions whose conditions held become a further menu, unless they are only one or two. */
export function group(actionLabel: ActionLabel, ...actions: Parameters<typeof available>): Action[] {
  const items = available(...actions);
  const further = items.length > 2 && submenu(actionLabel, items);
  return further ? [{ ...further, items }] : items;
}
