const BREAK = /<(?:br|hr)\b[^<>]*>|<\/(?:p|div|li|h[1-6])>/gi;
/** Only HTML's own tags, since `<Attack>` may be a card's words. */
const TAG =
  /<\/?(?:[biusp]|em|strong|small|big|su[bp]|del|span|font|div|center|[uo]l|h[1-6])(?:\s+[\w-]+=[^<>]*)?\s*\/?>/gi;
/** A single mark must stand outside a word, so that `2*3*4` and `fire_imp_2` stay. */
const EMPHASES = [
  /(\*\*\*?|~~|`)(\S(?:.*?\S)??)\1/g,
  /(?<![\p{L}\p{N}*_])(\*|__?)([^\s*_/](?:.*?[^\s*_])??)\1(?![\p{L}\p{N}*_])/gu,
];
const ENTITIES: Record<string, string> = { nbsp: '\u00a0', amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };

/** A card's words without simple Markdown and HTML markup. */
export function plainText(marked: string): string {
  const untagged = marked
    .replace(BREAK, '\n')
    .replace(/<li>/gi, '• ')
    .replace(TAG, '')
    .replace(/^#{1,6} +(?=\p{L})/gmu, '');
  return EMPHASES.reduce((text, emphasis) => text.replace(emphasis, '$2'), untagged)
    .replace(/&(nbsp|amp|lt|gt|quot|#39);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .replace(/\n\s*\n/g, '\n\n')
    .trim();
}
