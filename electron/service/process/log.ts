import { join } from 'node:path';
import logger from 'electron-log/node';

/** Takes only the app's own words and codes. Messages, paths and names may quote a document, so none is passed. */
export type Log = (line: string) => void;

export function logFile(dataFolder: string): string {
  return join(dataFolder, 'guilei.log');
}

/** At a megabyte the file becomes guilei.old.log. A log that cannot be written is passed over. */
export function openLog(dataFolder: string): Log {
  const log = logger.create({ logId: dataFolder });
  log.transports.console.level = false;
  log.transports.file.setAppName('guilei');
  log.transports.file.resolvePathFn = () => logFile(dataFolder);
  return (line) => log.info(line);
}

/** An error's type and where it was thrown, without its message. */
export function traceOf(error: unknown): string {
  if (!(error instanceof Error)) return typeof error;
  const frames = (error.stack ?? '').replace(error.message, '').match(/^ {4}at .*/gm) ?? [];
  return [error.name, ...frames].join('\n');
}
