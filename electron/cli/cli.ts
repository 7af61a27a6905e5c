#!/usr/bin/env node
// Each command is loaded only when it is run, which keeps --help and small jobs quick.
import { Command, Option } from 'commander';
import manifest from '../../package.json';
import { toGuileiError } from '../../shared/errors';
import { COMPARED_METHODS, FOLD_COUNTS, MAX_SWEEP, METHODS, NUMBERS } from '../../shared/methods';
import { DEFAULT_PRECISION } from '../../shared/sureness';
import type { ClassifyOptions } from './classify';
import type { CompareOptions } from './compare';
import type { EvaluateOptions } from './evaluate';
import { addMethodOptions } from './method-options';
import type { OpenOptions } from './open';
import { listOf, numberIn, oneOf, precision, type CommonOptions } from './options';
import type { TrainOptions } from './train';

const SOURCE = 'a folder whose subfolders are classes, or a CSV table';

const program = new Command('guilei').description(manifest.description).version(manifest.version);

const command = (name: string, description: string): Command =>
  program.command(name).description(description).option('--json', 'print JSON, for scripts');

const batchCommand = (name: string, description: string): Command =>
  command(name, description)
    .option(
      '--text-column <header>',
      'a table’s text column; repeat to join several',
      (name, names: string[] = []) => [...names, name],
    )
    .option(
      '--threads <count>',
      'worker threads (default: by cores and memory)',
      numberIn({ least: 1, most: 64, isWhole: true }),
    );

const labelledCommand = (name: string, description: string): Command =>
  batchCommand(name, description).option('--label-column <header>', 'a table’s label column');

addMethodOptions(
  labelledCommand('train', 'learn classes from sorted documents')
    .argument('<source>', SOURCE)
    .requiredOption('--out <model>', 'the model file to write')
    .option('--method <name>', METHODS.join(', '), oneOf(METHODS), 'auto'),
).action(async (source: string, options: TrainOptions) => (await import('./train')).train(source, options));

labelledCommand('evaluate', 'score a model on sorted documents that it has not seen')
  .argument('<model>')
  .argument('<source>', SOURCE)
  .option('--out <file>', 'list each document’s true and predicted class (.csv or .xlsx)')
  .action(async (model: string, source: string, options: EvaluateOptions) =>
    (await import('./evaluate')).evaluate(model, source, options),
  );

batchCommand('classify', 'sort files, folders, or the rows of tables')
  .argument('<model>')
  .argument('<path...>')
  .option(
    '--precision <fraction>',
    'the share of “sure” documents that should be right',
    precision,
    DEFAULT_PRECISION,
  )
  .option('--explain', 'give each decision’s reasons: its words, or for KNN its candidates and neighbours')
  .option('--examples <source>', 'name the most similar of these sorted documents')
  .option('--out <file>', 'write the results (.csv or .xlsx)')
  .action(async (model: string, paths: string[], options: ClassifyOptions) =>
    (await import('./classify')).classify(model, paths, options),
  );

addMethodOptions(
  labelledCommand('compare', 'run several methods on one split (by default 2/3 to 1/3)')
    .argument('<source>', SOURCE)
    .option(
      '--methods <names>',
      `of ${COMPARED_METHODS.join(', ')}; the first is the baseline`,
      listOf(oneOf(COMPARED_METHODS)),
      [...METHODS],
    )
    .option('--test <source>', 'test on these documents instead of splitting')
    .addOption(
      new Option('--folds <count>', 'cross-validate').argParser(numberIn(FOLD_COUNTS)).conflicts('test'),
    )
    .addOption(
      new Option('--sweep <counts>', 'feature counts to try, such as 500,2000,8000')
        .argParser(listOf(numberIn(NUMBERS.features), MAX_SWEEP))
        .conflicts('features'),
    )
    .option('--out <file>', 'write the tables (.csv, .md or .tex)'),
).action(async (source: string, options: CompareOptions) =>
  (await import('./compare')).compare(source, options),
);

labelledCommand('words', 'list each class’s most telling words')
  .argument('<model>')
  .argument('<source>', SOURCE)
  .action(async (model: string, source: string, options: CommonOptions) =>
    (await import('./words')).words(model, source, options),
  );

command('text', 'print the text that Guilei reads from a file')
  .argument('<file>')
  .action(async (file: string, options: CommonOptions) => (await import('./text')).text(file, options));

command('open', 'open the app')
  .argument('[library]', 'a library file, created if absent (default: your own)')
  .option('--browser', 'serve the app to a browser on this machine instead of opening a window')
  .action(async (library: string | undefined, options: OpenOptions) =>
    (await import('./open')).open(library, options),
  );

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', () => {});

try {
  await program.parseAsync();
} catch (error) {
  process.stderr.write(`${toGuileiError(error).message}\n`);
  process.exitCode = 1;
}
