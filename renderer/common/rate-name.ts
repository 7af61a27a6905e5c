/** A rate's key among the messages. With several labels, accuracy counts only whole sets, and goes by the name for that. */
export const rateName = (rate: 'accuracy' | 'macroF1', hasSeveralLabels: unknown): string =>
  rate === 'accuracy' && hasSeveralLabels ? 'exactMatch' : rate;
