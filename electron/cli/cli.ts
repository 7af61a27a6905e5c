#!/usr/bin/env node
// Each command is loaded only when it is run, which keeps --help and small jobs quick.
import { Command, Option } from 'commander';
import { FOLDER_ROLES } from '../../shared/sources';
import { shownClass } from '../../shared/classes/class-paths';
import manifest from '../../package.json';
import { toGuileiError } from '../../shared/errors';
import { COMPARED_METHODS, FOLD_COUNTS, METHODS, SWEPT_OPTIONS } from '../../shared/train/methods';
import { DRAWN, DRAWN_ON_REQUEST } from '../../shared/draws';
import { DEFAULT_PRECISION } from '../../shared/threshold';
import type { ClassifyOptions } from './commands/classify';
import type { CompareOptions } from './commands/compare';
import type { Engine } from './engine';
import type { EvaluateOptions } from './commands/evaluate';
import type { FileOptions } from './commands/file';
import type { GroupOptions } from './commands/group';
import type { PackOptions } from './commands/pack';
import type { UndoOptions } from './commands/undo';
import { OPTION_HINTS } from './hints';
import { addMethodOptions, readSweep } from './method-options';
import type { OpenOptions } from './commands/open';
import {
  classLevel,
  folderRole,
  labelSeparator,
  listOf,
  numberIn,
  oneOf,
  precision,
  type CommonOptions,
} from './options';
import type { TrainOptions } from './commands/train';

const SOURCE = 'a folder whose subfolders are classes, or a table';

async function run(options: CommonOptions, work: (engine: Engine) => Promise<void>): Promise<void> {
  await (await import('./engine')).withEngine(options, work);
}

const precisionOption = (): Option =>
  new Option('--precision <fraction>', 'the share of “sure” documents that should be right')
    .argParser(precision)
    .default(DEFAULT_PRECISION);

const spotCheckOption = (): Option =>
  new Option(
    '--spot-check <file>',
    'ask about random documents, and set the threshold by the answers, kept in this file',
  );

const spotCheckSizeOption = (): Option =>
  new Option('--spot-check-size <count>', `how many to ask about (default: ${DRAWN})`).argParser(
    numberIn({ least: DRAWN_ON_REQUEST, most: 1000, isWhole: true }),
  );

const program = new Command('guilei').description(manifest.description).version(manifest.version);

const command = (name: string, description: string): Command =>
  program.command(name).description(description).option('--json', 'print JSON, for scripts');

const workingCommand = (name: string, description: string): Command =>
  command(name, description).option(
    '--threads <count>',
    'worker threads (default: by cores and memory)',
    numberIn({ least: 1, most: 64, isWhole: true }),
  );

const readingCommand = (name: string, description: string): Command =>
  workingCommand(name, description)
    .option('--ocr', 'read scans and pictures too, which is slow')
    .option('--no-pack', 'leave out the language pack, even if it is installed')
    .option(
      '--folder <path=role>',
      `a subfolder’s role: ${FOLDER_ROLES.join(', ')}; may be repeated`,
      folderRole,
    );

const sourceCommand = (name: string, description: string): Command =>
  readingCommand(name, description)
    .option('--sheet <name>', 'a workbook’s sheet; repeat to read several', (name, names: string[] = []) => [
      ...names,
      name,
    ])
    .option(
      '--header-row <number>',
      'a table’s header row; 0 for none',
      numberIn({ least: 0, most: 10_000, isWhole: true }),
    )
    .option(
      '--text-column <header>',
      'a table’s text column, or a position such as #2; repeat to join several',
      (name, names: string[] = []) => [...names, name],
    )
    .option(
      '--label-column <header>',
      'a table’s label column, or a position such as #1; repeat for the levels of a path',
      (name, names: string[] = []) => [...names, name],
    )
    .option(
      '--label-separator <mark>',
      'what parts several labels in a cell, or none (default: split where it is clear)',
      labelSeparator,
    )
    .option(
      '--class-level <levels>',
      'which level of subfolders names the classes; 1-2 or all make paths, without years and dates (default: 1)',
      classLevel,
    );

addMethodOptions(
  sourceCommand('train', 'learn classes from sorted documents, a list of them, or both')
    .argument('[source]', `${SOURCE}; with --classes it may have no labels, or be left out`)
    .requiredOption('--out <model>', 'the model file to write')
    .option(
      '--classes <file>',
      'the class list: a table with “class” and “description”, or a name on each line',
    )
    .option('--classes-sheet <name>', 'the sheet that holds the class list')
    .option(
      '--unsorted <path>',
      'also learn from these documents without labels; a folder inside the source is its inbox; may be repeated',
      (path: string, paths: string[] = []) => [...paths, path],
    )
    .option('--complete', 'no class is missing: every document belongs to one of them')
    .option('--for-sharing', 'as the app’s Export: a model that does not give its documents away')
    .option('--method <name>', METHODS.join(', '), oneOf(METHODS), 'auto'),
).action((source: string | undefined, options: TrainOptions, self: Command) => {
  if (source === undefined && options.classes === undefined)
    self.error("error: missing required argument 'source', or --classes");
  return run(options, async (engine) => (await import('./commands/train')).train(engine, source, options));
});

sourceCommand('group', 'find groups of like documents among unsorted ones')
  .argument('<path...>', 'files, folders or tables')
  .option(
    '--groups <count>',
    'at most so many (default: as suits the documents)',
    numberIn({ least: 1, most: 500, isWhole: true }),
  )
  .option('--out <file>', 'list each document with its group (.csv or .xlsx)')
  .action((paths: string[], options: GroupOptions) =>
    run(options, async (engine) => (await import('./commands/group')).group(engine, paths, options)),
  );

sourceCommand('evaluate', 'score a model on sorted documents that it has not seen')
  .argument('<model>')
  .argument('<source>', SOURCE)
  .option('--out <file>', 'list each document’s true and predicted class (.csv or .xlsx)')
  .option('--report <file>', 'write a report that needs no other file (.html)')
  .option('--language <code>', 'of the report: en or zh', oneOf(['en', 'zh']), 'en')
  .action((model: string, source: string, options: EvaluateOptions) =>
    run(options, async (engine) =>
      (await import('./commands/evaluate')).evaluate(engine, model, source, options),
    ),
  );

sourceCommand('classify', 'sort files, folders, or the rows of tables')
  .argument('<model>')
  .argument('<path...>', 'or - for standard input: a text, or a JSON object with “text”, on each line')
  .addOption(precisionOption())
  .addOption(spotCheckOption())
  .addOption(spotCheckSizeOption())
  .option('--explain', 'give each decision’s reasons: its words, or for KNN its candidates and neighbours')
  .option('--examples <source>', 'name the most similar of these sorted documents')
  .option('--out <file>', 'write the results (.csv or .xlsx)')
  .option('--count-by <header>', 'in a table’s .xlsx, count each class across this column; dates by month')
  .option('--language <code>', 'of the sheet of counts: en or zh', oneOf(['en', 'zh']), 'en')
  .action((model: string, paths: string[], options: ClassifyOptions) =>
    run(options, async (engine) =>
      (await import('./commands/classify')).classify(engine, model, paths, options),
    ),
  );

addMethodOptions(
  sourceCommand('compare', 'run several methods on one split (by default 2/3 to 1/3)')
    .argument('<source>', SOURCE)
    .option(
      '--methods <names>',
      `of ${COMPARED_METHODS.join(', ')}; the first is the baseline (default: ${METHODS.join(', ')}; with several labels, SCut and PCut too)`,
      listOf(oneOf(COMPARED_METHODS)),
    )
    .option('--test <source>', 'test on these documents instead of splitting')
    .addOption(
      new Option('--folds <count>', 'cross-validate').argParser(numberIn(FOLD_COUNTS)).conflicts('test'),
    )
    .addOption(new Option('--sweep <values>', 'values to try, such as 500,2000,8000'))
    .addOption(
      new Option('--sweep-over <option>', 'what --sweep varies (default: features)').choices(SWEPT_OPTIONS),
    )
    .option('--predictions <file>', 'list each tested document with each method’s answer (.csv or .xlsx)')
    .option(
      '--language <code>',
      'of the tables and findings, with the methods’ full names: en or zh',
      oneOf(['en', 'zh']),
    )
    .option('--out <file>', 'write the tables (.csv, .md or .tex)')
    .hook('preAction', readSweep),
).action((source: string, options: CompareOptions) =>
  run(options, async (engine) => (await import('./commands/compare')).compare(engine, source, options)),
);

readingCommand('file', 'put a folder’s sure documents into class folders')
  .argument('<model>')
  .argument('<folder>')
  .requiredOption('--into <folder>', 'where the class folders are, or are to be made')
  .addOption(precisionOption())
  .addOption(spotCheckOption())
  .addOption(spotCheckSizeOption())
  .option(
    '--layout <folders>',
    'the folders under the target, such as {class}/{year}; or auto, to follow those there',
    '{class}',
  )
  .option(
    '--name <pattern>',
    'rename the files, such as “{date} {title}”; also {number}, {amount}, {party} and {name}',
  )
  .option('--only-nameless', 'rename only files whose names say nothing, such as IMG_2041')
  .option('--keep-copies', 'file copies and older versions too')
  .option('--move', 'move the files instead of copying them, and set copies and older versions aside')
  .option('--apply', 'do it; without this, nothing changes')
  .option('--register <file>', 'with --apply, list all that is filed in the target (.csv or .xlsx)')
  .addOption(
    new Option('--register-language <language>', 'write the register for an office to hand in').choices([
      'zh',
      'en',
    ]),
  )
  .action((model: string, folder: string, options: FileOptions) =>
    run(options, async (engine) => (await import('./commands/file')).file(engine, model, folder, options)),
  );

workingCommand('undo', 'take back the last filing into a folder, finished or not')
  .argument('<folder>')
  .option('--skip', 'leave the last filing as it is, so that the one before is the next to undo')
  .action((folder: string, options: UndoOptions) =>
    run(options, async (engine) => (await import('./commands/undo')).undo(engine, folder, options)),
  );

sourceCommand('words', 'list each class’s most telling words')
  .argument('<model>')
  .argument('<source>', SOURCE)
  .action((model: string, source: string, options: CommonOptions) =>
    run(options, async (engine) => (await import('./commands/words')).words(engine, model, source, options)),
  );

readingCommand('text', 'print the text that Guilei reads from a file')
  .argument('<file>')
  .action((file: string, options: CommonOptions) =>
    run(options, async (engine) => (await import('./commands/text')).text(engine, file, options)),
  );

command('pack', 'install the language pack into the data folder, or say that it is there')
  .option('--from <folder>', 'take its files from this folder instead of downloading them')
  .action(async (options: PackOptions) => (await import('./commands/pack')).pack(options));

command('open', 'open the app')
  .argument('[library]', 'a library file, created if absent (default: the last one opened)')
  .option('--browser', 'serve the app to a browser on this machine instead of opening a window')
  .action(async (library: string | undefined, options: OpenOptions) =>
    (await import('./commands/open')).open(library, options),
  );

for (const writer of program.commands)
  if (writer.options.some(({ long }) => long === '--out' || long === '--register'))
    writer.option(
      '--overwrite',
      'replace even a file that is not Guilei’s own output, or has been changed since',
    );

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', () => {});

try {
  await program.parseAsync();
} catch (error) {
  const { message, failure } = toGuileiError(error);
  process.stderr.write(`${shownClass(message)}${OPTION_HINTS[failure.code] ?? ''}\n`);
  process.exitCode = 1;
}
