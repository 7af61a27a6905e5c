import { expect, it } from 'vitest';
import { nextStep } from '../../../renderer/classify/next-step';

function stepOf({
  sure = 0,
  unsure = 0,
  unreadable = 0,
  obstacle = null,
  needsAnswers,
  declined = 0,
  isTable,
  unattended,
  ...facts
}) {
  const counts = { sure, unsure, unreadable };
  const batch = {
    counts,
    ready: sure,
    isTable,
    unattended,
    threshold: { obstacle },
    review: { needsAnswers, declined },
  };
  return nextStep({ batch, examples: 50, waiting: 0, unnamedGroups: 0, misfits: 0, ...facts });
}

it.each([
  [{ sure: 200, unreadable: 92 }, 'unreadable'],
  [{ sure: 200, unsure: 3, unreadable: 92 }, 'review'],
  [{ sure: 200 }, 'file'],
  [{ sure: 200, unsure: 3, declined: 3 }, 'file'],
  [{ unsure: 3, declined: 3 }, 'declined'],
  [{ sure: 200, isTable: true }, 'export'],
  [{ sure: 2, unattended: {} }, 'filesItself'],
  [{ sure: 2, unattended: { takenBack: 1 } }, 'file'],
  [{}, 'done'],
  [{ sure: 2, waiting: 9 }, 'unfinished'],
  [{ sure: 2, waiting: 9, isClassifying: true }, 'classifying'],
  [{ sure: 2, waiting: 9, examples: undefined }, 'onlyRules'],
  [{ sure: 2, unsure: 1, examples: undefined }, 'review'],
  [{ unsure: 9, obstacle: 'too-few' }, 'noneSure'],
  // Rules have made some sure, though the model could not.
  [{ sure: 4, unsure: 9, obstacle: 'too-few' }, 'review'],
  [{ unsure: 9, obstacle: 'too-few', examples: 0 }, 'onlyTold'],
  [{ unsure: 9, needsAnswers: true }, 'needsAnswers'],
  [{ unsure: 40, needsAnswers: true, misfits: 30 }, 'misfits'],
  [{ unsure: 40, misfits: 30, unnamedGroups: 2 }, 'groups'],
])('with %j, the next step is %s', (facts, step) => expect(stepOf(facts)).toBe(step));
