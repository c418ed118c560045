import { signal } from '@preact/signals';

/** A guest whom this browser has just stopped being, and how much they have that could come along. */
export interface FormerGuest {
  token: string;
  name: string;
  tables: number;
  templates: number;
}

export const formerGuest = signal<FormerGuest | null>(null);

/** Counts the times that this tab has logged in as another player. A table that it shows is joined anew each time. */
export const logins = signal(0);
