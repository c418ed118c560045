import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { refusal } from '../../../schema/refusal.ts';
import type { Replay } from '../../../schema/replay.ts';
import { request } from '../../net/http.ts';
import { Button, Link } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { Loading, Notice } from '../kit/notice.tsx';
import { useAnswer } from '../kit/use-answer.ts';
import { Headlines, HudValues } from '../model/hud.tsx';
import { TableModel } from '../model/table-model.ts';
import { Tracks } from '../model/tracks.tsx';
import { currentPlayer } from '../session/player.ts';
import { language, prefersSimpleTable } from '../session/preferences.ts';
import { messageOf, reasonOf, say } from '../session/say.ts';
import { SimpleTable } from '../simple-table/simple-table.tsx';
import { CanvasTable } from '../table/canvas-table.tsx';
import { SheetButton } from '../table/scores.tsx';
import { useInsets } from '../table/use-insets.ts';
import { useStaySeated } from './stay-seated.ts';
import './replay.css';
import { RowTable } from './row-table.ts';
import { Steps } from './steps.tsx';
import { Timeline } from './timeline.ts';

const PACE = 900;

/** Both at once, since the next game would take away the one not yet fetched. */
async function fetchReplays(code: string, signal: AbortSignal): Promise<{ seen: Replay; all: Replay }> {
  const { url, token, language } = await currentPlayer();
  const player = { url, token, language, signal };
  const path = `tables/${encodeURIComponent(code)}/replay`;
  const [seen, all] = await Promise.all([
    request<Replay>(player, 'GET', path),
    request<Replay>(player, 'GET', `${path}?cards=all`),
  ]);
  return { seen, all };
}

function Player({ code, seen, all }: { code: string; seen: Replay; all: Replay }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const [wanted, setStep] = useState(0);
  const [isRunning, setRunning] = useState(false);
  const [cannotDraw, setCannotDraw] = useState(false);
  const { steps } = showsAll ? all : seen;
  const timeline = useMemo(() => new Timeline(steps), [steps]);
  const { last } = timeline;
  const step = Math.min(wanted, last);
  const table = useMemo(() => {
    const { reason, text } = refusal('not-now');
    return new RowTable(language.peek(), async () => ({ ok: false, reason, text })).show(seen.game, steps[0] ?? []);
  }, []);
  const model = useMemo(() => new TableModel(table), []);
  const root = useRef<HTMLDivElement>(null);
  const scene = model.scene.value;
  const isSimple = cannotDraw || prefersSimpleTable.value;

  const stepShown = useRef(0);
  useEffect(() => {
    table.show(seen.game, timeline.changesTo(step));
    // What differs after a jump has not just been received.
    if (step !== stepShown.current + 1) model.received.value = [];
    stepShown.current = step;
  }, [timeline, step]);
  useInsets(root, scene, 'upright');
  useStaySeated(code);
  useEffect(() => {
    window.baize = { table, scene };
    return () => void delete window.baize;
  }, [scene]);
  useEffect(() => {
    if (!isRunning) return;
    if (step === last) return setRunning(false);
    const timer = setTimeout(() => setStep(step + 1), PACE);
    return () => clearTimeout(timer);
  }, [isRunning, step, last]);

  const toggleRunning = (): void => {
    if (step === last) setStep(0);
    setRunning(!isRunning);
  };
  return (
    <main class="replay">
      <h1 class="unseen">{say('replay.replay')}</h1>
      <div class="framed-table">
        <div ref={root} class={`table-screen felt upright ${isSimple ? 'plain' : 'drawn'}`}>
          {!isSimple && <CanvasTable model={model} onFailure={() => setCannotDraw(true)} />}
          <div class="bar">
            <div class="bar-start">
              <SheetButton model={model} />
            </div>
            <HudValues model={model} />
            <Tracks model={model} />
            <Headlines model={model} />
          </div>
          <SimpleTable model={model} isVisible={isSimple} />
        </div>
      </div>
      <div class="replay-controls">
        <div class="row">
          <Link to={`t/${code}`} class="button" label={say('replay.toTable')}>
            <Icon name="close" />
          </Link>
          <p class="grow clip" role="status">
            {model.view.log.at(-1)?.message}
          </p>
          <Button
            icon="eye"
            look={showsAll ? 'primary' : 'plain'}
            isPressed={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          >
            {say('replay.allCards')}
          </Button>
        </div>
        <Steps step={step} last={last} onGo={setStep}>
          <Button
            icon="play"
            look={isRunning ? 'primary' : 'plain'}
            label={say('replay.play')}
            isPressed={isRunning}
            onClick={toggleRunning}
          />
        </Steps>
      </div>
    </main>
  );
}

/** A table's finished game, to step through. */
export function ReplayScreen({ code }: { code: string }): JSX.Element {
  const leaving = useMemo(() => new AbortController(), [code]);
  useEffect(() => () => leaving.abort(), [leaving]);
  const [answer] = useAnswer(() => fetchReplays(code, leaving.signal), [leaving]);
  if (answer.state === 'waiting') return <Loading />;
  if (answer.state === 'ready') return <Player code={code} {...answer.value} />;
  const isNotAllowed = ['not-now', 'spectator'].includes(reasonOf(answer.error) ?? '');
  return (
    <Notice
      icon="alert"
      title={say('replay.cannot')}
      text={isNotAllowed ? say('replay.onlyPlayers') : messageOf(answer.error)}
    >
      <Link to={`t/${code}`} class="button primary">
        {say('replay.toTable')}
      </Link>
    </Notice>
  );
}
