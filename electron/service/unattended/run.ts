// One unattended run: the window's own plan, less what needs a person's word.
import { existsSync } from 'node:fs';
import { isYearInDoubt } from '../../../shared/filing';
import type { Hold, UnattendedSettings } from '../../../shared/unattended';
import { onDisk, readable } from '../../readers/names';
import type { Source } from '../../store/documents/sources';
import { classesOf, sortOut } from '../filing/in-app/library-filing';
import { planFiling, type Plan, type Planned } from '../filing/planning/plan';
import { settlePlan } from '../filing/planning/settle';
import type { Context } from '../library/context';

const NAMED_FOLDERS = 3;

const makesFolder = ({ folder, present }: Planned): boolean => present < folder.length;

/** `due` are the documents whose time has come. `coming` counts those too whose time has not. */
export async function planRun(
  { library, fields }: Context,
  batch: Source,
  { into, layout, naming, mostFiles }: UnattendedSettings,
  due: Set<number>,
  coming: number,
): Promise<{ plan?: Plan; hold?: Hold }> {
  if (!existsSync(onDisk(into))) return { hold: { cause: 'target', files: due.size } };
  await fields.finish(batch.id);
  const { candidates } = await sortOut(library, batch.id);
  // Filed documents take part, so that an older version of one is known as such.
  const whole = await planFiling(
    { root: batch.path, into, layout, naming, classes: classesOf(library) },
    candidates.filter(({ documentId, filedTo }) => filedTo || due.has(documentId!)),
  );
  // Refiling, and removing the original of a copy, are left to the person.
  whole.steps = whole.steps.filter(({ documentId, kind }) => !kind && due.has(documentId!));
  if (!whole.steps.length) return {};
  // A large download comes due a few files at a time, so those that follow count too.
  const files = whole.steps.length + coming - due.size;
  if (files > mostFiles) return { hold: { cause: 'many', files } };

  const plan = settlePlan(whole, true, (step) => makesFolder(step) || isYearInDoubt(step));
  const folders = new Set(whole.steps.filter(makesFolder).map(({ folder }) => readable(folder.join('/'))));
  const doubted = whole.steps.filter((step) => isYearInDoubt(step) && !makesFolder(step)).length;
  // One question is asked at a time, and its preview shows all that is held.
  const hold: Hold | undefined = folders.size
    ? {
        cause: 'folders',
        files: whole.steps.length - plan.steps.length - doubted,
        folders: [...folders].slice(0, NAMED_FOLDERS),
      }
    : doubted
      ? { cause: 'years', files: doubted }
      : undefined;
  return { plan: plan.steps.length ? plan : undefined, hold };
}
