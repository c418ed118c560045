import { Reflection } from '@colyseus/schema';
import { followState } from '../../client/net/follow-state.ts';
import freeform from '../../examples/freeform/game.ts';
import { ViewBuilder } from '../../schema/view-builder.ts';
import { ClientState } from '../../server/colyseus.ts';
import { Match } from '../../server/match/match.ts';
import { SharedBufferSerializer } from '../../server/room/serializer.ts';
import { SocketPeer } from '../../server/room/socket-peer.ts';
import { StateWriter } from '../../server/room/state-writer.ts';
import { Ledger } from '../../server/table/ledger.ts';
import { SeededRandom } from '../../server/table/random.ts';

/** A room's state and serializer with no sockets. Each client decodes what it is sent, and tells `rows`. */
export function openRoom() {
  const output = new StateWriter();
  const serializer = new SharedBufferSerializer();
  const clients = [];
  serializer.reset(output.state);
  output.flush = () => serializer.applyPatches(clients);
  const addClient = (rows) => {
    const decoder = Reflection.decode(serializer.handshake());
    const received = [];
    followState(decoder, rows);
    const client = {
      state: ClientState.JOINING,
      ref: {},
      raw(frame) {
        received.push(frame.toString('latin1'));
        decoder.decode(new Uint8Array(frame), { offset: 1 });
      },
      send: (...message) => received.push(JSON.stringify(message)),
      leave: () => clients.splice(clients.indexOf(client), 1),
    };
    clients.push(client);
    const join = () => {
      client.state = ClientState.JOINED;
      client.raw(serializer.getFullState(client));
    };
    return { peer: new SocketPeer(client, output, 1), decoder, received, join };
  };
  return { output, addClient };
}

/**
 * A match with no sockets: a player for each name and then a spectator, each with the view and the bytes that
 * they are sent. Given `records`, it is opened from them as from a save, and given `contents`, as from a template.
 */
export async function openMatch(names, seed, { records, contents, game = freeform, setup = {} } = {}) {
  const saved = new Ledger(records ? [records] : []);
  const room = openRoom();
  const faults = [];
  let generators = 0;
  const environment = {
    output: room.output,
    async save({ diff }) {
      saved.apply(JSON.parse(JSON.stringify(diff)));
      saved.commit();
      return 0;
    },
    erase: async () => {},
    now: () => 0,
    after: () => () => {},
    giveWay: async () => {},
    guard: async (run) => run(),
    newRandom: () => new SeededRandom(`${seed} ${generators++}`),
    report: (error) => faults.push(error),
    botPace: 0,
  };
  const people = [...names, 'Watcher'].map((name) => ({ id: name, name }));
  const match = records
    ? await Match.revive({ diffs: [records], seq: 1 }, () => game, environment)
    : await Match.create(game, { code: 'TEST', setup, players: people.slice(0, -1), contents }, environment);
  const viewers = [];
  for (const person of people)
    viewers.push(await attend(match, room, { person, isWatching: person === people.at(-1), sender: seed }));
  const arrive = (name, how) => attend(match, room, { person: { id: name, name }, sender: 'another', ...how });
  return { match, viewers, saved, faults, environment, attend: arrive };
}

async function attend(match, room, arrival) {
  const builder = new ViewBuilder({ language: 'en' }, () => 0);
  const { peer, received, decoder, join } = room.addClient(builder);
  const connection = await match.connect(arrival, peer);
  join();
  let serial = 0;
  return {
    received,
    decoder,
    leave: () => match.disconnect(connection),
    get view() {
      return builder.view;
    },
    async send(command) {
      serial += 1;
      const outcome = await match.send(connection, command, { serial, oldest: serial });
      peer.reply(serial, outcome);
      return outcome;
    },
  };
}
