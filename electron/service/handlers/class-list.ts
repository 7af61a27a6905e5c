import { checkClassList, rulesOfList, withKnownNames } from '../../../shared/classes/class-list';
import { classPath, levelsWritten, shownClass } from '../../../shared/classes/class-paths';
import { GuileiError } from '../../../shared/errors';
import { RULE_FIELDS } from '../../../shared/rules/rules';
import { writeRules } from '../../../shared/rules/written';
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
import { setRules } from '../../store/rules/rules';
import { requireFewEnough } from '../documents/class-names';
import { toSpreadsheet } from '../export/spreadsheet';
import { loadClassifier, type Handlers } from '../library/context';
import { realPath } from '../paths';
import { editRules } from '../rules/editing';

const HEADERS = {
  en: ['class', 'description', 'kinds', 'name has', 'text has'],
  zh: ['类别', '说明', '类型', '文件名含', '正文含'],
};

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

  'classList.save': (context, { classes, removed = [] }) => {
    const { library, history } = context;
    checkClassList(classes);
    return editRules(context, rulesOfList(classes), () => history.record('list', save));

    function save(): void {
      const before = new Map(listClasses(library).map(({ id, name }) => [id, name]));
      for (const classId of removed) mergeClass(library, classId, null);
      let isRevived = false;
      // Renaming comes first, since it may free the name of a new class.
      for (const { id, name, description, rules } of classes.toSorted(
        (a, b) => Number(!a.id) - Number(!b.id),
      )) {
        const path = classPath(levelsWritten(name.trim()));
        if (!id) isRevived = createClass(library, path) || isRevived;
        else if (!before.has(id)) throw new GuileiError('gone');
        else if (shownClass(name) !== shownClass(before.get(id)!)) setPath(library, id, path);
        const classId = id ?? classNamed(library, path);
        describeClass(library, classId, description);
        if (rules) setRules(library, classId, rules);
      }
      requireFewEnough(knownClasses(library));
      if (isRevived) followGivenLabels(library);
    }
  },

  'classList.export': async (_, { classes, format, language }) => {
    const rows = [
      HEADERS[language],
      ...classes.map(({ name, description, rules }) => [
        name,
        description,
        ...RULE_FIELDS.map((field) => writeRules(field, rules, language)),
      ]),
    ];
    return { base64: (await toSpreadsheet(rows, format)).toString('base64') };
  },
};
