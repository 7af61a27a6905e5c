import { call } from '../../common/host';
import { useOverview } from '../../common/stores/overview';
import { useFilters } from '../filters';
import { useClassify } from '../store';

/** Opens the review, with some random documents first. */
export async function checkAtRandom(batchId: number): Promise<void> {
  const store = useClassify();
  await useOverview().after(call('estimates.draw', { batchId }));
  useFilters().clear();
  [store.view, store.chosenStatus] = [{}, 'unsure'];
  store.reviewStarts++;
}
