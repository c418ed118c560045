import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameInfo } from '../../../schema/api.ts';
import type { Account, Member, OnlineMember } from '../../../schema/lobby.ts';
import { Cover } from '../game/cover.tsx';
import { Button } from '../kit/button.tsx';
import { FormDialog, openDialog } from '../kit/dialog.tsx';
import { LinkField } from '../kit/link-field.tsx';
import { Qr } from '../kit/qr.tsx';
import { useAnswer } from '../kit/use-answer.ts';
import { urlOf } from '../session/address.ts';
import { serverInfo } from '../session/player.ts';
import { isolate, say, sayOf } from '../session/say.ts';
import { recall, remember } from '../session/storage.ts';
import { gamesForTwo } from './games.ts';
import { challenge, challenges, isLooking, online } from './live.ts';
import { NamesakeTag } from './namesakes.tsx';
import { Empty, Pending } from './paged.tsx';
import { Picture } from './picture.tsx';

interface ChallengeProps {
  member: Member;
  games: GameInfo[];
  onClose: () => void;
}

function ChallengeDialog({ member, games, onClose }: ChallengeProps): JSX.Element {
  const [chosen, setChosen] = useState((games.find(({ id }) => id === recall('challenge-game')) ?? games[0])?.id ?? '');
  const send = (): Promise<void> => {
    remember('challenge-game', chosen);
    return challenge(member, chosen);
  };
  const title = say('lobby.challengeName', isolate(member.name));
  return (
    <FormDialog title={title} action={say('lobby.challenge')} onSubmit={send} onClose={onClose}>
      <fieldset class="game-choices" aria-label={say('lobby.game')}>
        {games.map((game) => (
          <label key={game.id}>
            <span class="felt">
              <Cover game={game} />
            </span>
            <span class="grow">
              <strong>{sayOf(game, game.name)}</strong>
              <small>{game.seats.min > 2 ? say('lobby.withBots') : sayOf(game, game.summary)}</small>
            </span>
            <input
              type="radio"
              name="game"
              checked={game.id === chosen}
              autofocus={game.id === chosen}
              onChange={() => setChosen(game.id)}
            />
          </label>
        ))}
      </fieldset>
    </FormDialog>
  );
}

function Row({ member, isMe, games }: { member: OnlineMember; isMe: boolean; games: GameInfo[] }): JSX.Element {
  const { player, name, picture, isPlaying } = member;
  const isAsked = !isMe && challenges.value.some(({ to, state }) => to.player === player && state === 'open');
  const choose = (): void =>
    void openDialog((close) => <ChallengeDialog member={member} games={gamesForTwo(games)} onClose={close} />);
  return (
    <li class={isMe ? 'me' : ''}>
      <Picture picture={picture} />
      <span class="grow who">
        <span>
          <bdi>{name}</bdi>
          <NamesakeTag of={member} among={online.value?.members ?? []} />
        </span>
        <small class={`state ${isPlaying ? 'playing' : ''}`}>{say(isPlaying ? 'lobby.playing' : 'lobby.online')}</small>
      </span>
      {isMe || isAsked ? (
        <span class="tag">{say(isMe ? 'lobby.you' : 'lobby.challenged')}</span>
      ) : (
        <Button look={isPlaying ? 'plain' : 'primary'} label={say('lobby.challengeName', name)} onClick={choose}>
          {say('lobby.challenge')}
        </Button>
      )}
    </li>
  );
}

function BringFriends(): JSX.Element {
  const [server] = useAnswer(serverInfo, []);
  const home = server.state === 'ready' ? server.value.networkUrl : undefined;
  const url = home ? `${home}lobby` : urlOf('lobby');
  return (
    <section class="panel stack aside bring-friends">
      <div>
        <Qr text={url} label={say('lobby.qr')} />
        <div>
          <h2>{say('lobby.bringFriends')}</h2>
          <small>{say('lobby.bringFriendsText')}</small>
        </div>
      </div>
      <LinkField url={url} />
    </section>
  );
}

export function OnlineTab({ me, games }: { me: Account; games: GameInfo[] }): JSX.Element {
  useEffect(() => {
    isLooking.value = true;
    return () => {
      isLooking.value = false;
    };
  }, []);
  if (!online.value) return <Pending text={say('lobby.connecting')} />;
  const { members, count } = online.value;
  return (
    <div class="columns">
      <section class="panel">
        <h2>{say('lobby.hereNow', count)}</h2>
        <ul class="list members">
          {members.map((member) => (
            <Row key={member.player} member={member} isMe={member.player === me.player} games={games} />
          ))}
        </ul>
        {count > members.length && <small>{say('lobby.andMore', count - members.length)}</small>}
        {count === 1 && <Empty icon="invite" text={say('lobby.alone')} />}
      </section>
      <BringFriends />
    </div>
  );
}
