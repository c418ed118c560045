import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { BOT_PACES, type GameInfo } from '../../../schema/api.ts';
import type { Setup } from '../../../schema/commands.ts';
import { InviteCard } from '../actions/invite.tsx';
import { openNextGame } from '../actions/next-game.tsx';
import { People } from '../actions/people.tsx';
import { Cover } from '../game/cover.tsx';
import { openRules } from '../game/rules-page.tsx';
import { SetupForm } from '../game/setup-form.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { Segments } from '../kit/field.tsx';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { say, sayOf } from '../session/say.ts';
import { Chairs } from './chairs.tsx';
import { Tally } from './tally.tsx';

/** The table's set-up. The host's changes show at once and are sent as they are made; others watch them. */
function LiveSetup({ model, game }: ModelProps & { game: GameInfo }): JSX.Element {
  const [draft, setDraft] = useState<Setup | null>(null);
  const unanswered = useRef(0);
  const change = async (setup: Setup): Promise<void> => {
    setDraft(setup);
    unanswered.current += 1;
    await model.send({ type: 'setUp', ...setup });
    unanswered.current -= 1;
    if (unanswered.current === 0) setDraft(null);
  };
  return (
    <SetupForm game={game} value={draft ?? model.view.setup} onChange={change} disabled={!model.isHost}>
      <Segments
        label={say('evening.pace')}
        choices={BOT_PACES.map((value) => ({ value, label: say(`evening.${value}`) }))}
        value={model.view.settings.botPace ?? 'normal'}
        onChange={(botPace) => void model.send({ type: 'configure', botPace })}
        disabled={!model.isHost}
      />
    </SetupForm>
  );
}

export function openSetup(model: TableModel, game: GameInfo): Promise<void> {
  return openDialog((close) => (
    <Dialog title={say('table.setup')} onClose={close}>
      <LiveSetup model={model} game={game} />
    </Dialog>
  ));
}

export function WaitingRoom({ model }: ModelProps): JSX.Element {
  const { view, game } = model;
  const empty = Math.max(0, view.setup.seats - view.seats.length);
  // Once friends are here the set-up matters more. It is decided once, so that the code stays put while they scan it.
  const [invitesFirst] = useState(model.isHost && view.seats.length === 1);
  const invite = (
    <section class="panel stack">
      <h3>{say('table.inviteFriends')}</h3>
      <InviteCard code={view.code} />
    </section>
  );
  return (
    <div class="waiting-room felt">
      <header class="waiting-head">
        {game && <Cover game={game} />}
        <div class="grow">
          <h2>{game ? sayOf(game, game.name) : view.game}</h2>
          {game && <p>{sayOf(game, game.summary)}</p>}
        </div>
        {game && (
          <Button class="glass" onClick={() => void openRules(game, view.setup)}>
            {say('game.rules')}
          </Button>
        )}
      </header>
      <div class="waiting-scroll">
        <div class="waiting-panels">
          {invitesFirst && invite}
          <section class="panel">
            <h3>{say('table.players')}</h3>
            <Tally model={model} />
            <People model={model}>
              <Chairs model={model} />
            </People>
          </section>
          {game && (
            <section class="panel stack waiting-setup">
              <h3>{say('table.setup')}</h3>
              {model.isHost && (
                <Button icon="cards" onClick={() => void openNextGame(model)}>
                  {say('evening.change')}
                </Button>
              )}
              <LiveSetup model={model} game={game} />
            </section>
          )}
          {!invitesFirst && invite}
        </div>
      </div>
      <div class="waiting-foot">
        {model.isHost && (
          <Button class="gold large" icon="play" onClick={() => model.send({ type: 'start' })}>
            {empty > 0 ? say('table.startWithBots', empty) : say('table.start')}
          </Button>
        )}
        {!model.isHost && <p>{say('table.waitingFor', model.nameOf(view.host))}</p>}
        {view.me === null && empty > 0 && (
          <Button class="gold" onClick={() => model.send({ type: 'sit' })}>
            {say('table.sit')}
          </Button>
        )}
      </div>
    </div>
  );
}
