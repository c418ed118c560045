import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { CardKind, Picture } from '../../../schema/kinds.ts';
import { paintCard } from '../../table/art/paint-card.ts';
import { hasFourColours } from '../session/preferences.ts';

interface CardPictureProps {
  /** Null for a back. */
  kind: CardKind | null;
  back?: Picture | null;
  label?: string | null;
  allowsRemotePictures?: boolean;
  /** The width that it is painted at. The CSS variable `--card` sets the width that it is shown at. */
  pixels?: number;
}

/** A card as the table draws it. It has no text for screen readers: name it beside it. */
export function CardPicture(props: CardPictureProps): JSX.Element {
  const { kind, back, label, allowsRemotePictures = false, pixels = 200 } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const isFourColor = hasFourColours.value;
  useEffect(() => {
    if (canvas.current) void paintCard(canvas.current, { kind, back, label }, { isFourColor, allowsRemotePictures });
  }, [kind, back, label, isFourColor, allowsRemotePictures]);
  return <canvas ref={canvas} class="card-picture" width={pixels} height={pixels * 1.4} />;
}
