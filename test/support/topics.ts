// Made-up documents on numbered topics. A topic has so many words that two of its documents share few, so a handful of
// examples says little and a pile says much.
import { createRandom } from '../../electron/learn/math/random';

const TOPIC_WORDS = 150;
const COMMON_WORDS = 300;

/** `count` entries on each of the topics, with `topic` as their true class and no label. */
export function onTopics(topics, count, seed) {
  const random = createRandom(seed);
  const words = (length, stem, choices) =>
    Array.from({ length }, () => `${stem}x${Math.floor(choices * random())}`);
  return topics.flatMap((topic) =>
    Array.from({ length: count }, (_, n) => ({
      path: `${seed}-${topic}-${n}.txt`,
      topic: `c${topic}`,
      content: {
        text: [...words(8, `t${topic}`, TOPIC_WORDS), ...words(12, 'any', COMMON_WORDS)].join(' '),
      },
    })),
  );
}

export const labelled = (entries) => entries.map((entry) => ({ ...entry, label: entry.topic }));
