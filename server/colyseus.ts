// A bare `import 'colyseus'` loads a second, CommonJS copy of the core, whose rooms the transport cannot find.
export type { Client, IRoomCache } from 'colyseus/build/index.mjs';
export {
  ClientState,
  matchMaker,
  Protocol,
  Room,
  requestFromIPC,
  SchemaSerializer,
  subscribeIPC,
} from 'colyseus/build/index.mjs';
