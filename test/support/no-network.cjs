// Preloaded into every process and thread: refuses each use of the network, and notes it in the file NETWORK_NOTES.
const { appendFileSync } = process.getBuiltinModule('fs');
const { isMainThread } = process.getBuiltinModule('worker_threads');
const note = (line) => appendFileSync(process.env.NETWORK_NOTES, `${line}\n`);

// fetch, http and tls all connect through net.Socket.
for (const [owner, name] of [
  [process.getBuiltinModule('net').Socket.prototype, 'connect'],
  [process.getBuiltinModule('dgram').Socket.prototype, 'send'],
]) {
  owner[name] = () => {
    note(`network ${name}`);
    throw new Error('No network');
  };
}
note(
  `watching ${process.getBuiltinModule('path').basename(process.argv[1] ?? '')}${isMainThread ? '' : ' thread'}`,
);
