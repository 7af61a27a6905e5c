import { MIN_DOCUMENTS_TO_JUDGE } from '../../shared/documents';
import { heldOutMetrics } from '../learn/model';
import { defaultRecipe } from '../learn/recipe';
import { listSource } from '../readers/source';
import { classFinder } from '../service/class-names';
import { isLabelled, trainModel } from '../service/training';
import { writeModel } from '../store/model-file';
import { withEngine } from './engine';
import { columnChoice, type CommonOptions } from './options';
import { checkModelOutput } from './output';
import { counted, percent, print, printJson, quoted, warn, warnOfSkipped } from './print';

export interface TrainOptions extends CommonOptions {
  out: string;
  seed: number;
}

export async function train(source: string, options: TrainOptions): Promise<void> {
  await checkModelOutput(options.out);
  const { entries, labels } = listSource(source, columnChoice(options, true));
  const labelled = entries.filter(isLabelled);
  const { model, unreadable } = await withEngine(options, (text, progress) =>
    trainModel(text, labelled, defaultRecipe(options.seed), progress),
  );
  await writeModel(options.out, model);

  const { classes, classSizes } = model;
  const findClass = classFinder(classes);
  const emptyClasses = labels.filter((label) => findClass(label) === undefined);
  const smallClasses = classes.filter((_, k) => classSizes[k]! < MIN_DOCUMENTS_TO_JUDGE);
  const documents = labelled.length - unreadable.length;
  const unlabelled = entries.length - labelled.length;
  const { documents: held, accuracy, macroF1 } = heldOutMetrics(model);

  warnOfSkipped(unreadable, unlabelled);
  if (emptyClasses.length)
    warn(`Left out ${quoted(emptyClasses)}: a class needs at least one readable document.`);
  if (smallClasses.length) {
    warn(
      `Too small to judge, though learned: ${quoted(smallClasses)}; give each class ${MIN_DOCUMENTS_TO_JUDGE} documents or more.`,
    );
  }
  if (options.json) {
    const heldOut = held ? { documents: held, accuracy, macroF1 } : null;
    return printJson({ documents, classes, unreadable, unlabelled, emptyClasses, smallClasses, heldOut });
  }
  print(
    `Learned ${classes.length} classes from ${counted(documents, 'document')}, and wrote ${options.out}.`,
  );
  print(
    held
      ? `On ${counted(held, 'document')} held out of training: accuracy ${percent(accuracy)}, macro-F1 ${percent(macroF1)}.`
      : 'No class has a document to spare for testing, so there is no score and every result will be unsure.',
  );
}
