import { z } from 'zod';
import { STANDARD_KINDS } from '../../schema/kinds.ts';
import { DeckBuilder, type DeckPile, type Face } from './deck.ts';
import { isObject } from './documents.ts';
import { type PictureIndex, stemOf } from './files.ts';
import { excerpt, type ImportContext } from './import-context.ts';

const text = z.string().catch('');
const layer = z.object({
  type: text,
  valueType: text,
  value: text,
  dynamicProperties: z.object({ value: text }).catch({ value: '' }),
});
const template = z.object({ objects: z.array(layer) }).catch({ objects: [] });
const cardType = z.record(z.string(), z.union([z.string().trim(), z.number().transform(String)]).catch(''));
const deckWidget = z.object({
  /** The first is PlayingCards.io's, and the second VirtualTabletop's. */
  type: z.enum(['cardDeck', 'deck']),
  id: z.string(),
  parent: z.string().nullish().catch(null),
  cardTypes: z.record(z.string(), cardType.catch({})),
  cardDefaults: cardType.catch({}),
  faceTemplate: template,
  backTemplate: template,
  /** VirtualTabletop's, with the back first. */
  faceTemplates: z.array(template).catch([]),
});
const cardWidget = z.object({ type: z.literal('card'), deck: z.string(), cardType: z.string() });
const labelled = z.object({ id: z.string(), label: z.string() });

type Values = z.infer<typeof cardType>;
type Template = z.infer<typeof template>;

/** The widgets of a room that has a deck, or else null. */
export function widgetsOf(document: unknown): unknown[] | null {
  const widgets = isObject(document) ? Object.values(document) : [];
  return widgets.some((widget) => deckWidget.safeParse(widget).success) ? widgets : null;
}

/** What a template's layers of one type show for a card: its own values first, then those that all cards share. */
function shown({ objects }: Template, type: 'image' | 'text', values: Values): string[] {
  const layers = objects.slice(0, 50).filter((each) => each.type === type);
  const keys = layers.map((each) => (each.valueType === 'dynamic' ? each.value : each.dynamicProperties.value));
  const own = keys.map((key) => (Object.hasOwn(values, key) && values[key]) || '');
  const shared = layers.filter((_, at) => keys[at] === '').map(({ value }) => value);
  return [...own, ...shared].filter((value) => value !== '');
}

/** The standard kind behind one of a site's own pictures: `/img/cards-french/spades-a.svg`, `/i/cards-default/TS.svg`. */
function standardOf(image: string): string | undefined {
  const [, code] = /^\/i\/cards-default\/(\w\w)\.svg$/.exec(image) ?? [];
  const [, suit = '', rank = ''] =
    /^\/img\/cards(?:-french)?\/(spades|hearts|diamonds|clubs|joker)-(\w+)\.svg$/.exec(image) ?? [];
  if (suit === 'joker' || code?.endsWith('J')) return rank === 'black' || code === '2J' ? 'joker-black' : 'joker-color';
  return STANDARD_KINDS.get(code?.replace('T', '10') ?? (rank + suit.charAt(0)).toUpperCase())?.id;
}

function faceOf(
  values: Values,
  faceTemplate: Template,
  fallback: (image: string) => string,
  pictureIndex: PictureIndex,
  context: ImportContext,
): Face {
  const [image = values.image ?? ''] = shown(faceTemplate, 'image', values);
  const texts = shown(faceTemplate, 'text', values);
  const label = values.label || values.name;
  const name = label || excerpt(texts[0] ?? '', 80) || fallback(image);
  if (!label) context.note('unnamed', name);
  const standard = standardOf(image);
  const picture = standard ? undefined : pictureIndex.find(image);
  return {
    name,
    text: texts.filter((text) => text !== name).join('\n'),
    ...(standard && { standard }),
    ...(picture && { picture }),
  };
}

/** Reads the widgets of a PlayingCards.io or VirtualTabletop room: each deck is a pile of the cards that the room has of it. */
export function readRoom(
  widgets: readonly unknown[],
  name: string,
  pictureIndex: PictureIndex,
  context: ImportContext,
): DeckPile[] {
  context.findings.format = 'room';
  const counts = new Map<string, number>();
  const labels = new Map<unknown, string>();
  for (const widget of widgets) {
    const card = cardWidget.safeParse(widget).data;
    const holder = card ? undefined : labelled.safeParse(widget).data;
    const key = `${card?.deck}\n${card?.cardType}`;
    if (card) counts.set(key, (counts.get(key) ?? 0) + 1);
    if (holder) labels.set(holder.id, holder.label);
  }
  const deck = new DeckBuilder(context);
  const sources = widgets.flatMap((widget) => deckWidget.safeParse(widget).data ?? []);
  for (const [place, source] of sources.entries()) {
    const pile = deck.pile(
      labels.get(source.id) || labels.get(source.parent) || (sources.length > 1 ? `${name} ${place + 1}` : name),
    );
    const faceTemplate = source.faceTemplates[1] ?? source.faceTemplates[0] ?? source.faceTemplate;
    const backTemplate = (source.faceTemplates[1] && source.faceTemplates[0]) ?? source.backTemplate;
    for (const [type, own] of Object.entries(source.cardTypes)) {
      const values = { ...source.cardDefaults, ...own };
      const count = counts.get(`${source.id}\n${type}`);
      counts.delete(`${source.id}\n${type}`);
      if (count === undefined) {
        context.note('unused-types', values.label || type);
        continue;
      }
      // In VirtualTabletop people name the types, and the site names the pictures.
      const fallback = (image: string): string =>
        source.type === 'deck' ? type : stemOf(image) || `${pile.name} ${pile.counts.size + 1}`;
      const face = faceOf(values, faceTemplate, fallback, pictureIndex, context);
      const [image = ''] = shown(backTemplate, 'image', values);
      // A site's own backs are not in the file.
      const back = /^\/i(mg)?\//.test(image) ? undefined : pictureIndex.find(image);
      deck.add(pile, { ...face, back }, count);
    }
  }
  for (const key of counts.keys()) context.note('unknown-types', key.slice(key.indexOf('\n') + 1));
  return deck.piles;
}
