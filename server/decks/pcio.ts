import { z } from 'zod';
import { STANDARD_KINDS } from '../../schema/kinds.ts';
import { DeckBuilder, type DeckPile, type Face } from './deck.ts';
import { type PictureIndex, stemOf } from './files.ts';
import { excerpt, type ImportContext } from './import-context.ts';

const layer = z.object({ type: z.string().catch(''), valueType: z.string().catch(''), value: z.string().catch('') });
const template = z.object({ objects: z.array(layer) }).catch({ objects: [] });
const cardType = z.record(z.string(), z.union([z.string().trim(), z.number().transform(String)]).catch(''));
const deckWidget = z.object({
  type: z.literal('cardDeck'),
  id: z.string(),
  parent: z.string().nullish().catch(null),
  cardTypes: z.record(z.string(), cardType.catch({})).catch({}),
  faceTemplate: template,
  backTemplate: template,
});
const cardWidget = z.object({ type: z.literal('card'), deck: z.string(), cardType: z.string() });
const labelled = z.object({ id: z.string(), label: z.string() });

type Values = z.infer<typeof cardType>;
type Template = z.infer<typeof template>;

export function isPcioRoom(json: unknown): json is unknown[] {
  return Array.isArray(json) && json.some((widget) => deckWidget.safeParse(widget).success);
}

/** What a template's layers of one type show for a card: its own values first, then those that all cards share. */
function shown({ objects }: Template, type: 'image' | 'text', values: Values): string[] {
  const layers = objects.slice(0, 50).filter((each) => each.type === type);
  const own = layers
    .filter((each) => each.valueType === 'dynamic')
    .map(({ value }) => (Object.hasOwn(values, value) && values[value]) || '');
  const shared = layers.filter((each) => each.valueType !== 'dynamic').map(({ value }) => value);
  return [...own, ...shared].filter((value) => value !== '');
}

/** The standard kind behind one of the site's own pictures, such as `/img/cards-french/spades-a.svg`. */
function standardOf(image: string): string | undefined {
  const [, suit = '', rank = ''] =
    /^\/img\/cards(?:-french)?\/(spades|hearts|diamonds|clubs|joker)-(\w+)\.svg$/.exec(image) ?? [];
  if (suit === 'joker') return rank === 'black' ? 'joker-black' : 'joker-color';
  return STANDARD_KINDS.get((rank + suit.charAt(0)).toUpperCase())?.id;
}

function faceOf(
  values: Values,
  faceTemplate: Template,
  fallback: string,
  pictureIndex: PictureIndex,
  context: ImportContext,
): Face {
  const [image = values.image ?? ''] = shown(faceTemplate, 'image', values);
  const texts = shown(faceTemplate, 'text', values);
  const name = values.label || excerpt(texts[0] ?? '', 80) || stemOf(image) || fallback;
  if (!values.label) context.note('unnamed', name);
  const standard = standardOf(image);
  const picture = standard ? undefined : pictureIndex.find(image);
  return {
    name,
    text: texts.filter((text) => text !== name).join('\n'),
    ...(standard && { standard }),
    ...(picture && { picture }),
  };
}

/** Reads the widgets of a PlayingCards.io room: each deck is a pile of the cards that the room has of it. */
export function readPcio(
  widgets: readonly unknown[],
  name: string,
  pictureIndex: PictureIndex,
  context: ImportContext,
): DeckPile[] {
  context.findings.format = 'pcio';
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
    for (const [type, values] of Object.entries(source.cardTypes)) {
      const count = counts.get(`${source.id}\n${type}`);
      counts.delete(`${source.id}\n${type}`);
      if (count === undefined) {
        context.note('unused-types', values.label || type);
        continue;
      }
      const face = faceOf(values, source.faceTemplate, `${pile.name} ${pile.counts.size + 1}`, pictureIndex, context);
      deck.add(pile, face, count);
      const [back = ''] = shown(source.backTemplate, 'image', values);
      if (!back.startsWith('/img/')) deck.back(pile, pictureIndex.find(back), face.name);
    }
  }
  for (const key of counts.keys()) context.note('unknown-types', key.slice(key.indexOf('\n') + 1));
  return deck.piles;
}
