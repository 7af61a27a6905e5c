// What the menu, the system and the shortcuts ask for.
import type { Command } from '../../shared/bridge';
import { useEdits } from '../common/documents/edits';
import { host } from '../common/host';
import { usePicker } from '../common/sources/picker';
import { useNavigation } from '../common/stores/navigation';
import { backUp, newLibrary, openLibrary, openLibraryAt } from '../library/libraries';
import { useLibrary } from '../library/store';
import { offerModel } from '../train/importing';

async function obey(command: Command): Promise<void> {
  switch (command.name) {
    case 'newLibrary':
      return newLibrary();
    case 'openLibrary':
      return openLibrary();
    case 'backUp':
      return backUp();
    case 'addFolder':
      useNavigation().go('library');
      return usePicker().withPath('folder', useLibrary().add);
    case 'openFile':
      return /\.guileidb$/i.test(command.path) ? openLibraryAt(command.path) : offerModel(command.path);
    default:
      return useNavigation().go(command.name);
  }
}

function onKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.shiftKey || document.querySelector('[role=dialog]')) return;
  const key = event.key.toLowerCase();
  const search = document.querySelector<HTMLInputElement>('[role=searchbox]');
  // A text field has an undo of its own, but the label bar's field gives it up while it is empty.
  const field = (event.target as Element).closest<HTMLInputElement>('textarea, input:not([type=range])');
  if (key === 'f' && search) search.select();
  else if (key === 'z' && (!field || (field.role === 'combobox' && !field.value))) void useEdits().undo();
  else return;
  event.preventDefault();
}

export function takeCommands(): void {
  host.onCommand?.((command) => void obey(command));
  window.addEventListener('keydown', onKey);
}
