import { checkClassList, withKnownNames } from '../../../shared/classes/class-list';
import { classPath, shownClass } from '../../../shared/classes/class-paths';
import { GuileiError } from '../../../shared/errors';
import { levelsWritten } from '../../readers/tables/class-lines';
import { parseClassList } from '../../readers/tables/class-list';
import { describeClass } from '../../store/documents/class-list';
import {
  classNamed,
  createClass,
  distinctNames,
  knownClasses,
  mergeClass,
  setPath,
} from '../../store/documents/classes';
import { followGivenLabels } from '../../store/documents/given-labels';
import { listClasses } from '../../store/queries/tallies';
import { requireFewEnough } from '../documents/class-names';
import { toSpreadsheet } from '../export/spreadsheet';
import { loadClassifier, type Handlers } from '../library/context';
import { realPath } from '../paths';

const HEADERS = { en: ['class', 'description'], zh: ['类别', '说明'] };

export const classListHandlers: Handlers<'classList'> = {
  'classList.parse': ({ library }, { text }) => withKnownNames(parseClassList(text), knownClasses(library)),

  'classList.sheets': ({ workers, closing }, { path }) =>
    workers.onTable('listSheets', [realPath(path)], closing.signal),

  'classList.read': async ({ library, workers, closing }, { path, sheet }) => {
    const { classes } = await workers.onTable('readClassList', [realPath(path), sheet], closing.signal);
    return withKnownNames(classes, knownClasses(library));
  },

  'classList.ofModel': async (context, { modelId }) => {
    const { classes, descriptions = [] } = (await loadClassifier(context, modelId)).model;
    const currentName = distinctNames(context.library, classes);
    return descriptions.map((description, k) => ({ name: currentName(classes[k]!), description }));
  },

  'classList.save': ({ library, history }, { classes, removed = [] }) => {
    checkClassList(classes);
    const before = new Map(listClasses(library).map(({ id, name }) => [id, name]));
    history.record('list', () => {
      for (const classId of removed) mergeClass(library, classId, null);
      let isRevived = false;
      // Renaming comes first, since it may free the name of a new class.
      for (const { id, name, description } of classes.toSorted((a, b) => Number(!a.id) - Number(!b.id))) {
        const path = classPath(levelsWritten(name.trim()));
        if (!id) isRevived = createClass(library, path) || isRevived;
        else if (!before.has(id)) throw new GuileiError('gone');
        else if (shownClass(name) !== shownClass(before.get(id)!)) setPath(library, id, path);
        describeClass(library, id ?? classNamed(library, path), description);
      }
      requireFewEnough(knownClasses(library));
      if (isRevived) followGivenLabels(library);
    });
  },

  'classList.export': async (_, { classes, format, language }) => {
    const rows = [HEADERS[language], ...classes.map(({ name, description }) => [name, description])];
    return { base64: (await toSpreadsheet(rows, format)).toString('base64') };
  },
};
