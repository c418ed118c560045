/** The ids of the templates that every server has. Each is also the key of its name in the catalogues' `ready`. */
export const READY_TABLES = ['poker', 'rummy', 'blackjack', 'tricks', 'two-packs', 'bare'] as const;

export type ReadyTable = (typeof READY_TABLES)[number];
