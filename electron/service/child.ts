// The service as a process of its own, so that neither its work nor a native crash can take the window with it.
import { toReply } from '../../shared/errors';
import type { Places } from './locations';
import { createService } from './service';
import { STARTED, type FromChild, type ToChild } from './supervisor';

function send(message: FromChild): void {
  if (process.connected) process.send!(message, undefined, undefined, () => {});
}

const places = JSON.parse(process.argv[2]!) as Places;
const started = await toReply(() => createService(places, (event) => send({ event })));
if ('value' in started) {
  const service = started.value;
  process.on('message', ({ id, name, input }: ToChild) => {
    void service.call(name, input).then((reply) => send({ id, reply }));
  });
  // The channel closes however the parent ends. Ctrl-C reaches the whole group; the parent answers it.
  process.on('disconnect', () => void service.close());
  process.on('SIGINT', () => {});
}
send({ id: STARTED, reply: 'value' in started ? { value: undefined } : started });
