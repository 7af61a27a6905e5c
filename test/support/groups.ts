import { basename, dirname } from 'node:path';
import { SHOWN_OF_GROUP } from '../../shared/groups';
import { folderOf, sortedFiles } from './files';
import { openService } from './service';

/** The files without their class folders. */
export const flatFiles = (files = sortedFiles()) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [basename(path), text]));

/** The true class of each of the sample's files, by name. */
export const TRUTH = Object.fromEntries(
  Object.keys(sortedFiles()).map((path) => [basename(path), dirname(path)]),
);

export function commonest(names) {
  const sizeOf = (name) => names.filter((other) => other === name).length;
  return names.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0];
}

/** What a person who knows the truth does with a batch. */
export function groupsIn({ call, list }, batchId) {
  const groups = async () => (await call('groups.list', { batchId })).groups;
  const shownOf = async ({ id }) => (await list({ in: 'group', groupId: id })).slice(0, SHOWN_OF_GROUP);

  async function nameGroup(group) {
    const shown = await shownOf(group);
    const name = commonest(shown.map((row) => TRUTH[row.name]));
    const ids = shown.filter((row) => TRUTH[row.name] === name).map(({ id }) => id);
    await call('groups.name', { groupId: group.id, name, ids });
    return name;
  }

  async function learn() {
    await call('learning.prepare', { batchId, isEager: true });
    await call('learning.show');
  }

  async function accuracy() {
    const rows = await list({ in: 'batch', batchId });
    return (
      rows.filter(({ name, label, predicted }) => (label ?? predicted) === TRUTH[name]).length / rows.length
    );
  }
  return { batchId, groups, shownOf, nameGroup, learn, accuracy };
}

/** The sample as one flat folder, read and grouped. */
export async function withGroups() {
  const app = openService();
  const path = folderOf(flatFiles());
  const { sourceId: batchId } = await app.run('batches.classify', { path });
  await app.run('groups.find', { batchId, among: 'unsorted' });
  return { ...app, path, ...groupsIn(app, batchId) };
}
