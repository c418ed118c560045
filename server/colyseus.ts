// A bare `import 'colyseus'` loads a second, CommonJS copy of the core, whose rooms the transport cannot find.
export type { Client, IRoomCache, Serializer } from 'colyseus/build/index.mjs';
export { ClientState, matchMaker, Protocol, Room, requestFromIPC, subscribeIPC } from 'colyseus/build/index.mjs';
