// Part of a review is drawn at random, so that the answers which teach the model also measure it.

/** So many documents of a batch are drawn unasked, and so many more each time that a person asks. */
export const DRAWN = 30;
export const DRAWN_ON_REQUEST = 10;
/** Up to this many open documents, none is drawn: to review them all is little more work. */
export const SMALL_BATCH = 40;
/** From this many sure documents, a filing is large enough to deserve so many answers first. */
export const LARGE_FILING = { documents: 100, answers: 10 };
