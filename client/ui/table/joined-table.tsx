import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { JoinCorner } from '../actions/invite.tsx';
import { DeckDrop } from '../decks/index.tsx';
import { RemotePictures } from '../decks/remote-pictures.tsx';
import { usePlaying } from '../lobby/playing.ts';
import type { ModelProps } from '../model/table-model.ts';
import { urlOf } from '../session/address.ts';
import { language, prefersSimpleTable } from '../session/preferences.ts';
import { sayOf } from '../session/say.ts';
import { SimpleTable } from '../simple-table/simple-table.tsx';
import { Announcer } from './announcer.tsx';
import { useAttention } from './attention.ts';
import { Bar } from './bar.tsx';
import { CanvasTable } from './canvas-table.tsx';
import { Dock } from './dock.tsx';
import { useForcedMoves } from './forced-moves.ts';
import { Interruptions } from './interruptions.tsx';
import { LogPanel } from './log.tsx';
import { ResultPanel } from './result.tsx';
import { DealSummary } from './scores.tsx';
import { useShortcuts } from './shortcuts.ts';
import './table.css';
import { isRoomy, useArrangement, useInsets } from './use-insets.ts';
import { WaitingRoom } from './waiting-room.tsx';

interface JoinedTableProps extends ModelProps {
  /** Starts the game once the table is drawn, so that the player sees the deal. */
  startsAtOnce?: boolean;
  /** A TV or a tablet that everyone looks at: it has no controls. */
  isSharedScreen?: boolean;
}

/** The whole screen of a joined table. */
export function JoinedTable({ model, startsAtOnce = false, isSharedScreen = false }: JoinedTableProps): JSX.Element {
  const { view, table, game } = model;
  const root = useRef<HTMLElement>(null);
  const [cannotDraw, setCannotDraw] = useState(false);
  const [isStarting, setStarting] = useState(startsAtOnce);
  const isSimple = cannotDraw || prefersSimpleTable.value;
  const scene = model.scene.value;
  const isDrawn = isSimple || scene !== null;
  const isWaiting = view.phase === 'waiting' && !isStarting && !isSharedScreen;
  const hasLogBeside = model.isLogOpen.value && isRoomy.value;
  const isSpectator = view.me === null;
  const arrangement = useArrangement(view);

  useSignalEffect(() => {
    const chosen = language.value;
    // Not inside the effect, which would then depend on every signal that the new view touches.
    queueMicrotask(() => table.setLanguage(chosen));
  });
  useEffect(() => {
    if (isDrawn && isStarting) void model.send({ type: 'start' }).then(() => setStarting(false));
  }, [isDrawn, isStarting]);
  useEffect(() => {
    window.baize = { table, scene };
    return () => void delete window.baize;
  }, [table, scene]);
  useEffect(() => {
    // A reload should keep the role that the player now has.
    const isInvited = location.href.startsWith(urlOf('t/')) && !isSharedScreen;
    if (isInvited) history.replaceState(null, '', urlOf(`t/${view.code}${isSpectator ? '?watch' : ''}`));
  }, [isSpectator]);
  const shown = isSharedScreen ? [] : model.shown.value;
  const isShowing = shown.length > 0;
  useInsets(
    root,
    scene,
    [arrangement, view.phase === 'waiting', isWaiting, hasLogBeside, isSpectator, isShowing].join(),
  );
  useAttention(model);
  useForcedMoves(model);
  usePlaying(view);
  useShortcuts(model);

  const looks = [isSimple ? 'plain' : 'drawn', arrangement, hasLogBeside && 'with-log'];
  return (
    <main ref={root} class={`table-screen felt ${looks.filter(Boolean).join(' ')}`}>
      <h1 class="unseen">{game ? sayOf(game, game.name) : view.game}</h1>
      {!isSimple && <CanvasTable model={model} onFailure={() => setCannotDraw(true)} />}
      <Bar model={model} isBare={isSharedScreen} shown={shown} />
      {isWaiting ? <WaitingRoom model={model} /> : <SimpleTable model={model} isVisible={isSimple} />}
      {isSharedScreen && <JoinCorner code={view.code} />}
      {!isWaiting && !isSharedScreen && <Dock model={model} />}
      <DealSummary model={model} />
      {view.result && <ResultPanel model={model} result={view.result} />}
      {model.isLogOpen.value && <LogPanel model={model} isBeside={hasLogBeside} />}
      <RemotePictures model={model} />
      <DeckDrop model={model} />
      <Interruptions model={model} />
      <Announcer model={model} />
    </main>
  );
}
