import type { JSX } from 'preact';
import type { GameInfo } from '../../../schema/api.ts';
import { byGenre } from '../game/genres.ts';
import { Button } from '../kit/button.tsx';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { useAnswer } from '../kit/use-answer.ts';
import type { ModelProps, TableModel } from '../model/table-model.ts';
import { serverInfo } from '../session/player.ts';
import { messageOf, say, sayOf } from '../session/say.ts';

function GameList({ model, onChosen }: ModelProps & { onChosen: () => void }): JSX.Element {
  const [server] = useAnswer(serverInfo, []);
  if (server.state === 'waiting') return <p>{say('common.loading')}</p>;
  if (server.state === 'failed') return <p role="alert">{messageOf(server.error)}</p>;
  const players = model.view.seats.filter(({ isBot }) => !isBot).length;
  const isFree = model.game?.isDropIn;
  const games = server.value.games.filter(({ id }) => !isFree || id !== model.view.game);
  const choose = async ({ id }: GameInfo): Promise<void> => {
    if (await model.send({ type: 'setUp', game: id })) onChosen();
  };
  return (
    <div class="stack next-games">
      <p class="muted">{say(isFree ? 'evening.clears' : 'evening.keeps')}</p>
      {byGenre(games).map((group) => (
        <section key={group.title}>
          <h3>{group.title}</h3>
          {group.games.map((game) => {
            const { min, max } = game.seats;
            return (
              <Button key={game.id} disabled={players > max} onClick={() => choose(game)}>
                {sayOf(game, game.name)}
                <small>{say('game.players', min === max ? min : `${min}–${max}`)}</small>
              </Button>
            );
          })}
        </section>
      ))}
    </div>
  );
}

export function canChangeGame({ isHost, view, game }: TableModel): boolean {
  return isHost && (view.phase !== 'playing' || game?.isDropIn === true);
}

export function openNextGame(model: TableModel): Promise<void> {
  return openDialog((close) => (
    <Dialog title={say('evening.change')} onClose={close}>
      <GameList model={model} onChosen={close} />
    </Dialog>
  ));
}
