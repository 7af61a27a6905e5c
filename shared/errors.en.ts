/** Every error code, with one sentence that names the cause and the cure. */
export const ERRORS_EN = {
  'not-found': '“{path}” does not exist; check the spelling, and that its drive is connected.',
  'no-access': '“{path}” cannot be opened; check that you have permission to read it.',
  'which-sheet': '“{path}” has the sheets {sheets}, and each could be the table; choose the one to read.',
  'sheet-differs':
    'The sheet “{sheet}” of “{path}” has no column “{column}”; sheets that are read together need the same headers.',
  'rescan-held':
    'Of the {documents} documents of “{name}”, {gone} are no longer there and {reclassified} would change class, so nothing was changed; rescan it to decide.',
  'missing-sheet': '“{path}” has no sheet “{sheet}” that holds anything; choose among {sheets}.',
  'hidden-sheets': '“{path}” has rows only in the hidden sheets {sheets}; unhide the one to read.',
  'ambiguous-text': '“{path}” has several possible text columns ({columns}); choose which to read.',
  'no-labels': 'The column “{column}” of “{path}” holds no labels; fill some in, or choose another column.',
  'sheet-too-large': 'That is more rows or columns than a sheet of Excel can hold; export as CSV instead.',
  'counts-need-workbook':
    'Counts across a column go on a second sheet of a table; export one table, as XLSX.',
  'table-json': 'Line {row} of “{path}” is not a JSON object; write one whole object on each line.',
  'table-changed': '“{path}” has changed since it was read; rescan it, then export.',
  'cell-too-long': 'Row {row} has more text in a cell than Excel can hold; export as CSV instead.',
  'no-class-folders':
    '“{path}” has no documents in subfolders; put each class’s documents in a subfolder named after the class.',
  'no-documents': '“{path}” holds no readable documents; choose a folder or table that does.',
  'source-overlaps': '“{path}” overlaps “{other}”, which is already in the library; remove that one first.',
  'too-few-classes':
    'Training needs readable documents in at least two classes, and found {count}; add documents of another class.',
  'too-many-classes':
    'There are {count} classes and the limit is {limit}; check that the right folder or label column was chosen.',
  'short-class-list':
    'A class list needs at least two classes, and this has {count}; write one on each line.',
  'listed-twice': 'The class list has “{name}” twice; keep one, or give them different names.',
  'unknown-kind':
    '“{value}” is no kind of file; write picture, program, archive, audio, video, or an ending such as .dwg.',
  'long-rule': '“{value}…” is too long for a rule; give a few words, and part them by semicolons.',
  'too-many-rules': 'There are {count} rules, and the limit is {limit}; keep the ones that matter most.',
  'long-class-name':
    '“{name}…” is too long for a class’s name; put a colon between the name and its description.',
  'not-a-class-list':
    '“{path}” cannot be read as a class list; give a table, or a text file with a class on each line.',
  'which-list-sheet':
    '“{path}” has the sheets {sheets}, and it is not clear which lists the classes; choose one.',
  'too-much-text': 'These documents are more than one model can learn from; train on a part of them.',
  'nothing-to-test': 'No document can be spared for testing; add more documents to each class.',
  'unused-option': '--{option} does nothing for {methods}; leave it out, or choose another method.',
  'not-a-word-list': '“{path}” is not a word list; give a text file with a word on each line.',
  'long-word-list':
    'A word list may hold {words} words of up to {characters} characters; shorten it, with a word on each line.',
  'no-word-weights': 'A KNN model weighs no words; use classify --explain to see its neighbours.',
  'no-terms': 'The documents hold no words to learn from; check that they contain text.',
  'table-unreadable':
    '“{path}” cannot be read as a table ({reason}); give a folder, or a table saved as XLSX or CSV.',
  'no-label-column':
    '“{path}” has no label column among {columns}; choose one, or head it “label” or “类别”.',
  'no-text-column': '“{path}” has no text column among {columns}; choose one, or head it “text” or “内容”.',
  'missing-column': '“{path}” has no column “{column}”; choose among {columns}.',
  'ambiguous-column': '“{path}” has several possible label columns ({columns}); choose one.',
  'table-quotes':
    'Row {row} of “{path}” has a misplaced quotation mark; mend it, or save the table again as CSV.',
  'table-ragged':
    'Row {row} of “{path}” has more cells than the header; put quotation marks around text that holds the separator.',
  'not-a-spot-check': '“{path}” does not hold a spot check’s answers; name a new file to start one.',
  'not-a-model': '“{path}” is not a Guilei model; choose a .guilei file made by training.',
  'model-damaged': 'The model “{path}” is truncated or damaged; copy it again, or train a new one.',
  'model-unusable':
    'Training gave a model that cannot be used, so nothing was saved or replaced; try another method, and report this as a fault in Guilei.',
  'cannot-share-knn':
    'A KNN model holds each document’s name and words, so it cannot be made fit for sharing; train with another method.',
  'nothing-to-share':
    'No word occurs in three different documents, so a model for sharing would know nothing; add more examples and train again.',
  'sharing-needs-documents':
    'Without the documents that this model learned from, its rare words cannot be told from its common ones; add the documents and export it again, or train a new model.',
  'model-newer':
    'The model “{path}” was made by a newer Guilei (format {version}); update Guilei to open it.',
  'no-model': 'There is no model yet; train one first.',
  'not-a-library': '“{path}” is not a Guilei library, or is damaged; choose another file.',
  'library-newer':
    'The library “{path}” was made by a newer Guilei (format {version}); update Guilei to open it.',
  'library-in-use':
    'The library “{path}” is open in another Guilei or another program; work there, or close it there first.',
  'output-edited': '“{path}” has been changed since Guilei wrote it; choose another name.',
  'not-own-output':
    'Writing “{path}” would replace a file that is not Guilei’s own output; choose another name.',
  'cannot-write':
    '“{path}” cannot be written ({detail}); choose a folder that exists, is yours and has free space.',
  'would-overwrite': 'Writing “{path}” would replace a document that it comes from; choose another name.',
  'unknown-export': '“{path}” is not a kind of file that Guilei writes here; end the name with {endings}.',
  'dictionary-unavailable':
    'The word dictionary “{path}” cannot be opened; reinstall Guilei in a folder with a plain English name.',
  'module-unavailable':
    'Guilei’s part “{name}” does not load on this system; install Guilei again, or run “npm run postinstall” in its folder to compile the part ({detail}).',
  'already-exists': '“{path}” exists already; choose another name.',
  offline: '“{path}” cannot be reached or is empty; connect its drive, or relink it to where it lies now.',
  'not-the-source':
    '“{path}” does not hold most of the documents of “{name}”; choose the place that they were moved to.',
  'columns-moved':
    'The columns of “{path}” have moved, so nothing was changed; add the table again and choose them.',
  'class-exists': 'There is already a class named “{name}”; choose another name, or merge the two.',
  'cannot-undo': 'That edit cannot be undone, because the library has changed since; change it back by hand.',
  'not-a-folder': '“{path}” is not a folder; give a folder.',
  'rows-not-filed':
    '“{path}” is a table, and rows are exported, never filed; classify it and export the results.',
  'only-filed':
    '“{path}” holds only documents that a model filed, which are not labels; confirm some in the app, or give a folder that a person sorted.',
  'plan-outdated': 'The library has changed since this preview was made; preview the filing again.',
  'journal-newer': 'The journal “{path}” was written by a newer Guilei; update Guilei to use this folder.',
  'bad-date': '“{text}” is not a clear date; write it as 2024-03-05, 2024-03 or 2024.',
  'bad-amount': '“{text}” is not a clear amount; write it as 12800, ¥12,800.00 or 30.50 USD.',
  'bad-layout':
    '“{layout}” is no layout; write folders parted by /, with {placeholder} as one of them, such as {example}.',
  'bad-name-pattern':
    '“{pattern}” is no pattern for a name; make it of {parts}, with no folders, such as {example}.',
  'target-lost':
    'The folder “{path}” that this was filed into cannot be found; connect its drive, or locate it.',
  'not-the-target': '“{path}” does not hold this filing’s journal; choose the folder that it was filed into.',
  'not-misfiled': 'This document is no longer filed, or lies in its class’s folder already.',
  'filing-stopped':
    'Filing stopped at “{path}” ({detail}) and nothing was lost; free some space or reconnect the drive, then file again or undo.',
  'model-needs-pack':
    'This model uses the language pack, which is not installed or is turned off; install the pack, or train a model without it.',
  'no-pack': 'This needs the language pack; install it in the app or with “guilei pack”.',
  'pack-unreachable':
    'The language pack could not be fetched from {host} ({detail}); check the network and try again to go on from where it stopped, or install it from a folder.',
  'pack-checksum':
    '“{name}” from {source} is not the language pack’s own file, and was not installed; fetch it again, or from another place.',
  'pack-file-missing':
    '“{path}” is missing or cannot be read; give a folder that has the language pack’s {names}.',
  'pack-no-space':
    'The disk that holds “{path}” is full; free {megabytes} MB for the language pack, and try again to go on from where it stopped.',
  'pack-unsupported':
    'The language pack cannot run on this system ({system}), for which this copy of Guilei has no ONNX Runtime; all else works, and the pack needs a copy made for 64-bit Windows, Linux or a Mac with Apple silicon.',
  'pack-runtime-broken':
    'ONNX Runtime, which runs the language pack, did not start ({detail}); install Guilei again (Windows may need the latest Visual C++ Redistributable, and a Mac macOS 14), or go on without the pack.',
  'pack-damaged':
    'The language pack is damaged; delete the folder “{path}”, and install the pack again, or Guilei if the pack came with it.',
  'pack-stopped': 'The language pack’s encoder stopped; close other programs to free memory, and try again.',
  'library-switched':
    'Another library has been opened meanwhile, so nothing was done; check which one is open, and try again.',
  'stream-alone':
    'Standard input is classified alone, and answered on standard output; give no other path and no file to write.',
  gone: 'That item is no longer in the library; choose another.',
  busy: 'A job is still running; wait for it or cancel it first.',
  cancelled: 'The job was cancelled.',
  'bad-request': 'The request was not understood ({detail}); reload the window.',
  restarted:
    'Guilei’s background service stopped and was started again; the library is intact, but start any training or filing again.',
  disconnected: 'Guilei’s background service has stopped; start Guilei again.',
  unexpected: 'Something unexpected went wrong ({detail}); try again, and report it if it persists.',
} as const;
