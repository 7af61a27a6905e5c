// The service as a process of its own, so that neither its work nor a native crash can take the window with it.
import { toReply } from '../../../shared/errors';
import type { Places } from './locations';
import { openLog, traceOf } from './log';
import { createService } from '../service';
import { STARTED, type FromChild, type ToChild } from './service-process';

function send(message: FromChild): void {
  if (process.connected) process.send!(message, undefined, undefined, () => {});
}

const places = JSON.parse(process.argv[2]!) as Places;
process.on('uncaughtExceptionMonitor', (error) => openLog(places.dataFolder)(`Uncaught ${traceOf(error)}`));

const started = await toReply(() => createService(places, (event) => send({ event })));
const service = 'value' in started ? started.value : undefined;
// If the service fails to start, this listener keeps the process alive until the parent has read the error.
process.on('message', ({ id, name, input, shown }: ToChild) => {
  void service?.call(name, input, shown).then((reply) => send({ id, reply }));
});
// The channel closes however the parent ends. Ctrl-C reaches the whole group; the parent answers it.
process.on('disconnect', () => void service?.close());
process.on('SIGINT', () => {});
send({ id: STARTED, reply: service ? { value: undefined } : started });
// The parent may have ended while the library was opening.
if (!process.connected) await service?.close();
