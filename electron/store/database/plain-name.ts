import { basename } from 'node:path';
import { readable } from '../../readers/names';
import { marksOf } from '../../text/versions/marks';

/** A file's name without the marks of a copy or a version, by which its namesakes are found. */
export const plainName = (path: string): string => marksOf(readable(basename(path))).key;
