import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { DeckPreview, PilePreview } from '../../../schema/decks.ts';
import { type CardKind, type Picture, STANDARD_KINDS } from '../../../schema/kinds.ts';
import { plainText } from '../../table/art/plain-text.ts';
import { Button } from '../kit/button.tsx';
import { CardPicture } from '../kit/card-picture.tsx';
import { Switch } from '../kit/field.tsx';
import { say } from '../session/say.ts';

type Thumbnails = ReadonlyMap<string, string>;

/** Each card is a canvas, so a large deck is shown a part at a time. */
const AT_FIRST = 60;
const AT_A_TIME = 120;

export function sizeOf({ cards }: PilePreview): number {
  return cards.reduce((sum, card) => sum + card.count, 0);
}

function useThumbnails({ thumbnails }: DeckPreview): Thumbnails {
  const urls = useMemo(() => {
    const urlOf = (base64: string): string =>
      URL.createObjectURL(
        new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type: 'image/webp' }),
      );
    return new Map(Object.entries(thumbnails).map(([name, base64]) => [name, urlOf(base64)]));
  }, [thumbnails]);
  useEffect(
    () => () => {
      for (const url of urls.values()) URL.revokeObjectURL(url);
    },
    [urls],
  );
  return urls;
}

function Thumbnail({ url, cell }: Picture): JSX.Element {
  const { columns, rows, index } = cell ?? { columns: 1, rows: 1, index: 0 };
  const style = {
    '--columns': columns,
    '--rows': rows,
    '--column': index % columns,
    '--row': Math.floor(index / columns),
  };
  return (
    <span class={`card-picture thumbnail ${cell ? 'cell' : ''}`} style={style}>
      <img src={url} alt="" />
    </span>
  );
}

function Face({ card, thumbnails }: { card: PilePreview['cards'][number]; thumbnails: Thumbnails }): JSX.Element {
  const url = card.picture && thumbnails.get(card.picture.url);
  const kind = useMemo(
    (): CardKind => STANDARD_KINDS.get(card.standard ?? '') ?? { ...card, id: '', picture: undefined },
    [card],
  );
  return (
    <li title={plainText(`${card.name}\n${card.text ?? ''}`)}>
      {url ? <Thumbnail {...card.picture} url={url} /> : <CardPicture kind={kind} />}
      <bdi class="clip">{card.name}</bdi>
      {card.count > 1 && <span class="copies">×{card.count}</span>}
    </li>
  );
}

function Faces({ pile, first, thumbnails }: { pile: PilePreview; first: number; thumbnails: Thumbnails }): JSX.Element {
  const [shown, setShown] = useState(first);
  const back = pile.back && thumbnails.get(pile.back.url);
  return (
    <>
      <ul class="deck-faces">
        {back && (
          <li>
            <Thumbnail {...pile.back} url={back} />
            <em class="clip">{say('import.back')}</em>
          </li>
        )}
        {pile.cards.slice(0, shown).map((card, at) => (
          <Face key={at} card={card} thumbnails={thumbnails} />
        ))}
      </ul>
      {shown < pile.cards.length && (
        <Button onClick={() => setShown(shown + AT_A_TIME)}>{say('import.showMore', pile.cards.length - shown)}</Button>
      )}
    </>
  );
}

interface PreviewPilesProps {
  preview: DeckPreview;
  /** The places of the piles that are left out. */
  without: number[];
  onWithout: (without: number[]) => void;
}

/** The cards of each pile. Of several piles, each can be left out. */
export function PreviewPiles({ preview, without, onWithout }: PreviewPilesProps): JSX.Element {
  const thumbnails = useThumbnails(preview);
  const { piles } = preview;
  return (
    <div class="stack">
      {piles.map((pile, at) => (
        <section key={at} class="stack">
          {piles.length > 1 && (
            <Switch
              label={pile.name}
              hint={[say('decks.cards', sizeOf(pile)), pile.isAside ? say('import.aside') : []].flat().join(' · ')}
              value={!without.includes(at)}
              onChange={(isIn) => onWithout(isIn ? without.filter((other) => other !== at) : [...without, at])}
            />
          )}
          {!without.includes(at) && (
            <Faces
              pile={pile}
              first={Math.max(4, Math.ceil(AT_FIRST / piles.length / 4) * 4)}
              thumbnails={thumbnails}
            />
          )}
        </section>
      ))}
    </div>
  );
}
