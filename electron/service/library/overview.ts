// What the window shows of the whole library. It asks for this after every change.
import type { Overview, SourceSummary } from '../../../shared/library';
import type { Library } from '../../store/database/library';
import { isComplete, prefersMove, storedNaming } from '../../store/database/preferences';
import { listBatches } from '../../store/documents/batches';
import { countRemoved } from '../../store/documents/removed';
import { listSavedSearches } from '../../store/documents/saved-searches';
import { listFilings } from '../../store/filings/filings';
import { unattendedInboxes } from '../../store/filings/unattended';
import { countBatch } from '../../store/queries/ready';
import { describeThreshold } from '../../store/results/batch-thresholds';
import { listModels } from '../../store/results/models';
import { countUnindexed } from '../../store/database/search-index';
import { recentLibraries } from '../../store/files/settings';
import { listSources, type Source } from '../../store/documents/sources';
import { countSeveralLabels, tallyLibrary, tallySource, type SourcePart } from '../../store/queries/tallies';
import type { Context } from './context';
import { isOffline } from './importing';
import { isSample } from './sample';

function summarise(library: Library, source: Source, part: SourcePart): SourceSummary {
  const { id, path, name, choice, passedOver, complete } = source;
  return {
    id,
    path,
    name,
    choice,
    passedOver,
    complete,
    offline: isOffline(source),
    ...tallySource(library, id, part),
  };
}

export function describeLibrary({
  library,
  arrival,
  dataFolder,
  history,
  finder,
  unattended,
}: Context): Overview {
  const inboxes = unattendedInboxes(library);
  return {
    path: library.path,
    isSample: isSample(dataFolder, library.path),
    arrival,
    recent: recentLibraries(dataFolder).filter(
      (path) => path !== library.path && !isSample(dataFolder, path),
    ),
    ...tallyLibrary(library),
    removed: countRemoved(library),
    severalLabels: countSeveralLabels(library),
    unindexed: countUnindexed(library),
    unencoded: finder.meaning.vectors.waiting,
    searches: listSavedSearches(library),
    lastEdit: history.last,
    sources: listSources(library, 'sorted').map((source) => summarise(library, source, 'library')),
    batches: listBatches(library).map((source) => ({
      ...summarise(library, source, 'batch'),
      isSorted: source.role === 'sorted',
      otherColumns: source.table?.otherColumns ?? [],
      modelId: source.modelId,
      watched: source.watched,
      unattended: inboxes.has(source.id)
        ? { settings: inboxes.get(source.id)!, ...unattended.stateOf(source.id) }
        : null,
      ...countBatch(library, source.id),
      ...describeThreshold(library, source.id),
    })),
    tests: listSources(library, 'test').map((source) => summarise(library, source, 'test')),
    models: listModels(library),
    filings: listFilings(library),
    prefersMove: prefersMove(library),
    naming: storedNaming(library),
    isComplete: isComplete(library),
  };
}
