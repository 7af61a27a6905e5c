import { isLearned, rulesOfList, type ListedClass } from '../../../shared/classes/class-list';
import { classesOfRules, ruleInWords, type ClassRule } from '../../../shared/rules/rules';
import { MIN_DOCUMENTS_TO_JUDGE } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import type { Method, MethodOptions } from '../../../shared/train/methods';
import { DEFAULT_PRECISION } from '../../../shared/threshold';
import type { ModelDetails, Sharing } from '../../../shared/train/training';
import { createForecast } from '../../learn/decision/batch';
import { heldOutMetrics, modelDetails } from '../../learn/model';
import { type WhyUnused } from '../../learn/pile/choice';
import { makeRecipe } from '../../learn/recipe';
import { classFinder, classNames } from '../../service/documents/class-names';
import { entrySet, labelledIn } from '../../service/documents/document-set';
import { holdersInSet, withSharedRules } from '../../service/rules/sharing';
import { canShare, trainForSharing } from '../../service/training/sharing';
import { trainModel } from '../../service/training/training';
import { writeModel } from '../../store/files/model-file';
import type { Engine } from '../engine';
import { asFlags, methodOptionsFor } from '../method-options';
import type { CommonOptions } from '../options';
import { checkDestination, checkModelOutput } from '../../service/export/output';
import { counted, percent, print, printJson, quoted, table, warn } from '../print';
import { readTrainingInput, type InputOptions } from '../training-input';
import { warnOfSkipped } from '../unreadable';
import { describeThreshold } from '../explanations';
import { readWordLists, type WordListOptions } from '../word-lists';
import { PILE } from '../../learn/tuning';

export interface TrainOptions extends CommonOptions, MethodOptions, WordListOptions, InputOptions {
  out: string;
  method: Method;
  forSharing?: boolean;
  complete?: boolean;
}

const WHY_UNUSED: Record<WhyUnused, string> = {
  method: 'only the default method learns from them, and only where nearly every example has one label',
  'many-classes': `they are learned from for at most ${PILE.maxClasses} classes`,
  'enough-examples': 'there are enough sorted ones',
  'small-pile': `it takes at least ${PILE.minSize} different, readable ones, and as many as are sorted`,
  harm: 'with them the held-out documents were classified worse',
};

export async function train(
  engine: Engine,
  source: string | undefined,
  options: TrainOptions,
): Promise<void> {
  const { workers, progress } = engine;
  const { method } = options;
  if (options.forSharing && !canShare(method)) throw new GuileiError('cannot-share-knn');
  const recipe = {
    ...makeRecipe(method, methodOptionsFor([method], options), await readWordLists(options)),
    isComplete: options.complete,
  };
  if (options.classes !== undefined && method !== 'auto')
    throw new GuileiError('unused-option', { option: 'classes', methods: method });
  const reading = readTrainingInput(engine, source, options);
  workers.prepare(recipe.terms);
  const { entries, labels, passedOver, unsorted, listed } = await reading;
  checkDestination(options.out, [
    ...entries,
    ...unsorted,
    ...(options.classes ? [{ path: options.classes }] : []),
  ]);
  if (!options.overwrite) await checkModelOutput(options.out);
  const set = entrySet(workers, [...entries, ...unsorted]);
  const labelled = labelledIn(set).documents;
  const filed = entries.filter(({ filedAs }) => filedAs !== undefined).length;
  if (filed && !labelled.length && !listed.length) throw new GuileiError('only-filed', { path: source! });
  const material = { set, listed: learnedOf(listed, labels) };
  const full = await trainModel(material, recipe, progress);
  const relearned = options.forSharing ? await trainForSharing(full.model, material, progress) : undefined;
  const { model, unreadable, pileUnused } = relearned?.training ?? full;
  const { classes, classSizes } = model;
  const findClass = classFinder(classes);
  // A folder's spelling of a class may have won over the list's.
  const rules = rulesOfList(listed).map((rule) => ({
    ...rule,
    label: classes[findClass(rule.label) ?? -1] ?? rule.label,
  }));
  const whole = { ...model, rules: rules.length ? rules : undefined };
  const shared = relearned && withSharedRules(relearned, rules, await holdersInSet(set, whole, progress));
  await writeModel(options.out, shared?.model ?? whole);

  const findListed = classFinder(listed.map(({ name }) => name));
  const emptyClasses = labels.filter(
    (label) => findClass(label) === undefined && findListed(label) === undefined,
  );
  const smallClasses = classes.filter(
    (name, k) => classSizes[k]! < MIN_DOCUMENTS_TO_JUDGE && findListed(name) === undefined,
  );
  const unlisted = listed.length ? classes.filter((name) => findListed(name) === undefined) : [];
  const documents = labelled.length - unreadable.length;
  const unlabelled = entries.length - labelled.length;
  const { documents: held, accuracy, macroF1, microF1 } = heldOutMetrics(model);
  const assurance = createForecast(model)(DEFAULT_PRECISION);
  const pileSize = model.pile?.known.length;

  warnOfSkipped(unreadable, pileSize ? 0 : unlabelled - filed);
  if (unsorted.length && !pileSize) warn(`The unsorted documents were not used: ${WHY_UNUSED[pileUnused!]}.`);
  if (filed && !pileSize)
    warn(
      `Left out ${counted(filed, 'document')} that a model filed; only a person’s labels are learned from.`,
    );
  if (emptyClasses.length)
    warn(`Left out ${quoted(emptyClasses)}: a class needs at least one readable document.`);
  if (unlisted.length)
    warn(
      `Also learned ${quoted(unlisted)} from ${source}, though the list does not have them; if its documents are not sorted, give it as --unsorted.`,
    );
  if (smallClasses.length) {
    warn(
      `Too small to judge, though learned: ${quoted(smallClasses)}; give each class ${MIN_DOCUMENTS_TO_JUDGE} documents or more.`,
    );
  }
  if (model.labelSetRule?.count)
    warn(
      `With --method ${method}, every document gets its best ${counted(model.labelSetRule.count, 'class', 'classes')} (RCut); the default method gives each as many as fit.`,
    );
  if (options.json) {
    const heldOut = held ? { documents: held, accuracy, macroF1, microF1 } : null;
    return printJson({
      documents,
      classes,
      listed: listed.length ? listed : undefined,
      unreadable,
      unlabelled,
      passedOver,
      emptyClasses,
      smallClasses,
      heldOut,
      assurance,
      method,
      ...modelDetails(model),
      sharing: shared?.sharing,
    });
  }
  if (method !== 'auto') print(describe(method, modelDetails(model)));
  const described = listed.filter(({ description }) => description).length;
  const teachers = [
    listed.length && `the list (${described || 'none'} of ${listed.length} described)`,
    documents && counted(documents, 'document'),
    pileSize && counted(pileSize, documents ? 'unsorted one' : 'unsorted document'),
  ].filter((teacher) => typeof teacher === 'string');
  print(
    `Learned ${classes.length} classes from ${new Intl.ListFormat('en-GB').format(teachers)}, and wrote ${options.out}.`,
  );
  if (rules.length && !shared)
    print(
      `It holds ${counted(rules.length, 'rule')} for ${quoted(classesOfRules(rules))}. What a rule matches is sure, and counts in no score.`,
    );
  print(
    held
      ? `On ${counted(held, 'document')} held out of training: ${microF1 === undefined ? `accuracy ${percent(accuracy)}` : `exact match ${percent(accuracy)}, micro-F1 ${percent(microF1)}`}, macro-F1 ${percent(macroF1)}.`
      : `${documents ? 'No class has a document to spare for testing' : 'There are no sorted documents to test on'}, so there is no score, and ${rules.length ? 'nothing else' : 'nothing'} is sure before a spot check.`,
  );
  if (shared) print(describeSharing(shared.sharing));
  if (shared?.sharing.rules) print(describeSharedRules(shared.sharing.rules));
  if (held) print(describeThreshold(assurance));
  else if (!documents && !unsorted.length && !entries.length)
    print(
      'Next: train again with --unsorted PATH, since a list learns much from the documents that it is to sort.',
    );
  else print(`Next: guilei classify ${options.out} PATH --spot-check answers.json`);
}

/** A model needs two classes. Where the list has too few that hold text, it learns the names of the others too. */
function learnedOf(listed: ListedClass[], labels: string[]): ListedClass[] {
  const learned = listed.filter(isLearned);
  const ofFiles = classFinder(listed.flatMap((one) => (isLearned(one) ? [] : one.name)));
  const names = [
    ...learned.map(({ name }) => name),
    ...labels.filter((label) => ofFiles(label) === undefined),
  ];
  return classNames(names).length > 1 ? learned : listed;
}

function describeSharedRules({ kept, withheld }: NonNullable<Sharing['rules']>): string {
  const list = (rules: ClassRule[]): string => rules.map(ruleInWords).join(', ');
  return [
    ...(kept.length ? [`Whoever has it can read its rules: ${list(kept)}.`] : []),
    ...(withheld.length
      ? [`These rules were left out, since they point to only one or two documents: ${list(withheld)}.`]
      : []),
  ].join('\n');
}

function describeSharing({ full, shared }: Sharing): string {
  const terms = `For sharing, it keeps only what three or more different documents hold: ${counted(shared.terms, 'term')} against the full model’s ${full.terms.toLocaleString('en')}.`;
  if (!full.heldOut || !shared.heldOut) return terms;
  const [before, after] = [full.heldOut, shared.heldOut];
  return `${terms}\nHeld out, that takes the share of right answers from ${percent(before.accuracy)} to ${percent(after.accuracy)}, and macro-F1 from ${percent(before.macroF1)} to ${percent(after.macroF1)}.`;
}

function describe(method: Method, { options, classWeights }: ModelDetails): string {
  const settings = `Trained with --method ${method} ${asFlags(options)}`;
  if (!classWeights) return settings;
  const rows = classWeights.map(({ label, documents, weight }) => [
    label,
    documents,
    weight.toFixed(1),
    '█'.repeat(Math.round(10 * weight)),
  ]);
  return `${table([['Class', 'Documents', 'Weight', ''], ...rows], [0, 3])}\n\n${settings}`;
}
