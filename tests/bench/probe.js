// Loaded into each server that is measured, ahead of its own code, so that all are read by the same instrument.
import { subscribe } from 'node:diagnostics_channel';

const sockets = new Set();
let closedBytes = 0;

subscribe('net.server.socket', ({ socket }) => {
  sockets.add(socket);
  socket.once('close', () => {
    closedBytes += socket.bytesWritten;
    sockets.delete(socket);
  });
});

/** The longest gap between the ticks of a 1 ms timer: by the clock, and as far as the process was running in it. */
let hold = { clock: 0, cpu: 0 };
let ticker;

function watchLoop() {
  const now = () => {
    const { user, system } = process.cpuUsage();
    return { clock: performance.now(), cpu: (user + system) / 1000 };
  };
  let last = now();
  hold = { clock: 0, cpu: 0 };
  clearInterval(ticker);
  ticker = setInterval(() => {
    const next = now();
    const clock = next.clock - last.clock;
    hold = { clock: Math.max(hold.clock, clock), cpu: Math.max(hold.cpu, Math.min(clock, next.cpu - last.cpu)) };
    last = next;
  }, 1);
}

process.on('message', ({ collects, watchesLoop }) => {
  if (watchesLoop) watchLoop();
  if (collects) for (let round = 0; round < 3; round++) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  const bytes = [...sockets].reduce((sum, socket) => sum + socket.bytesWritten, closedBytes);
  process.send({ cpu: user + system, bytes, resident: rss, live: heapUsed + external, hold });
});
// In place of the default, so that `--cpu-prof` gets to write its file.
process.on('disconnect', () => process.exit(0));
