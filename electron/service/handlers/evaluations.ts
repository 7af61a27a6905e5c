import { foldMatrix } from '../../../shared/evaluate/confusion';
import { GuileiError } from '../../../shared/errors';
import { currentNames } from '../../store/documents/classes';
import {
  dropEvaluations,
  pairedResults,
  putEvaluation,
  putResults,
  testDocuments,
} from '../../store/results/evaluations';
import { groupsOf, keepOneOfEach, readHealth, relabelLikelyWrong } from '../../store/results/health';
import { labelDocuments } from '../../store/documents/labels';
import { modelTitle } from '../../store/results/models';
import { findSource, sourceWithId } from '../../store/documents/sources';
import { tallySource } from '../../store/queries/tallies';
import { librarySet } from '../documents/library-set';
import { showEvaluation } from '../evaluation/shown';
import { loadClassifier, type Handlers } from '../library/context';
import { contrastModels } from '../evaluation/contrast';
import { evaluateModel } from '../evaluation/evaluation';
import { checkHealth, drawCurve } from '../evaluation/health';
import { importSource, isOffline, sourcePath } from '../library/importing';
import { exportEvaluation } from '../export/report/export';
import { sourceSubject } from '../library/source-jobs';

export const evaluationHandlers: Handlers<'evaluations' | 'health'> = {
  'evaluations.get': (context, { modelId, testId }) => showEvaluation(context, modelId, testId),

  'evaluations.test': (context, { modelId, choice, ...input }) => {
    const { library, jobs, workers } = context;
    const path = sourcePath(library, 'test', input.path);
    const subject = { ...sourceSubject(library, 'test', path), request: { modelId, path, choice } };
    return jobs.start('evaluate', subject, async (progress) => {
      const classifier = await loadClassifier(context, modelId);
      const before = findSource(library, 'test', path);
      const listed = JSON.stringify(before && testDocuments(library, before.id));
      const { source } = await importSource(library, workers, { role: 'test', path, choice }, progress);
      const documents = testDocuments(library, source.id);
      if (JSON.stringify(documents) !== listed) dropEvaluations(library, source.id);
      if (!documents.length) throw new GuileiError('no-documents', { path });

      const { evaluation, classes, results, outcomes } = await evaluateModel(
        librarySet(context, documents),
        classifier,
        progress,
        currentNames(library),
      );
      const { documents: all, unreadable } = tallySource(library, source.id, 'test');
      library.transaction(() => {
        putResults(
          library,
          modelId,
          classes,
          results,
          outcomes.flatMap(([{ id }, { status }]) => (status === 'unreadable' ? [] : id)),
        );
        putEvaluation(library, modelId, source.id, {
          ...evaluation,
          unreadableDocuments: unreadable + evaluation.unreadableDocuments,
          unlabelledDocuments: all - unreadable - documents.length,
        });
      });
    });
  },

  'evaluations.contrast': ({ library }, { modelId, otherId, testId }) =>
    contrastModels(pairedResults(library, modelId, otherId, testId)),

  'evaluations.export': async (context, { modelId, testId, depth, ...look }) => {
    const { library } = context;
    const evaluation = await showEvaluation(context, modelId, testId);
    if (!evaluation) throw new GuileiError('gone');
    const source = testId ? sourceWithId(library, testId) : undefined;
    const subject = {
      model: modelTitle(library, modelId),
      source: source?.name,
      isOffline: source && isOffline(source),
    };
    // A report scores classes by their full paths, so its matrix is never folded to a level.
    const { confusion, levels } = evaluation;
    const folded =
      look.format === 'html'
        ? evaluation
        : { ...evaluation, confusion: foldMatrix(confusion, levels, depth) };
    return { base64: (await exportEvaluation(folded, subject, look)).toString('base64') };
  },

  'health.get': ({ library }) => readHealth(library),
  'health.check': (context) =>
    context.jobs.start('check', { name: '', request: {} }, (progress) => checkHealth(context, progress)),
  'health.curve': (context) =>
    context.jobs.start('curve', { name: '', request: {} }, (progress) => drawCurve(context, progress)),

  'health.relabel': ({ library, history }) => history.record('label', () => relabelLikelyWrong(library)),

  'health.keepOne': ({ library, history, upkeep }, { kind, documentId }) => {
    history.record('remove', () => keepOneOfEach(library, groupsOf(library, kind, documentId)));
    upkeep.wake();
  },

  'health.settle': ({ library, history }, { documentId, name, otherNames = [] }) =>
    history.record('label', () =>
      labelDocuments(library, groupsOf(library, 'conflicts', documentId).flat(), [name, ...otherNames]),
    ),
};
