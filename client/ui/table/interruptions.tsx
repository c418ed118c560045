import type { JSX } from 'preact';
import type { TableView } from '../../../schema/view.ts';
import { Button } from '../kit/button.tsx';
import { withSuits } from '../kit/suits.tsx';
import type { ModelProps } from '../model/table-model.ts';
import { listOf, say } from '../session/say.ts';
import { ClaimRequest } from './seat-claims.tsx';

function UndoRequest({ model, request }: ModelProps & { request: NonNullable<TableView['undoRequest']> }): JSX.Element {
  const { me, seats } = model.view;
  const answer = (agrees: boolean) => () => model.send({ type: 'answerUndo', agrees });
  const move = request.move && <p class="undone">{withSuits(request.move)}</p>;
  if (me === null || !request.waitingFor.includes(me)) {
    const names = seats.filter(({ id }) => request.waitingFor.includes(id)).map(({ name }) => name);
    return (
      <div class="strip">
        <div>
          <p>{say('table.undoWaiting', listOf(names))}</p>
          {move}
        </div>
        {request.seat === me && <Button onClick={answer(false)}>{say('common.cancel')}</Button>}
      </div>
    );
  }
  return (
    <div class="panel stack">
      <p>{say('table.undoAsked', model.nameOf(request.seat), request.moves)}</p>
      {move}
      <div class="row">
        <Button class="grow" onClick={answer(false)}>
          {say('table.refuse')}
        </Button>
        <Button look="primary" class="grow" onClick={answer(true)}>
          {say('table.agree')}
        </Button>
      </div>
    </div>
  );
}

/** Whatever holds up play: a lost connection, a paused table, a claim to a seat, a request to undo. */
export function Interruptions({ model }: ModelProps): JSX.Element {
  const { pause, undoRequest } = model.view;
  return (
    <div class="interruptions" role="alert">
      {model.status.state === 'reconnecting' && (
        <p class="strip">
          <span class="spinner" />
          {say('table.reconnecting')}
        </p>
      )}
      {pause && (
        <div class="panel stack">
          <h2>{say('table.paused')}</h2>
          <p>{pause.message}</p>
          {pause.detail && <pre>{pause.detail}</pre>}
          {model.isHost && (
            <Button look="primary" icon="play" onClick={() => model.send({ type: 'resume' })}>
              {say('table.resume')}
            </Button>
          )}
        </div>
      )}
      <ClaimRequest model={model} />
      {undoRequest && <UndoRequest model={model} request={undoRequest} />}
    </div>
  );
}
