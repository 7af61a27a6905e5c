/** Takes the share of a step that is done, from 0 to 1. */
export type OnProgress = (fraction: number) => void;
