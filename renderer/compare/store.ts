import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import type { ComparedMethod, ComparisonFormat } from '../../shared/train/methods';
import { call, saveFile } from '../common/host';
import { useLatest } from '../common/latest';
import { useOverview } from '../common/stores/overview';
import { useSettings } from '../common/stores/settings';

/** The library's last comparison. */
export const useCompare = defineStore('compare', () => {
  const overview = useOverview();
  const latest = useLatest(
    () => overview.revision,
    () => call('comparison.latest'),
  );
  const baseline = ref<ComparedMethod>('auto');
  watch(latest, (comparison) => {
    if (comparison && !comparison.plan.methods.includes(baseline.value))
      baseline.value = comparison.plan.methods[0]!;
  });

  async function exportAs(format: ComparisonFormat | 'predictions'): Promise<void> {
    const { language } = useSettings();
    const { base64 } = await call('comparison.export', { format, baseline: baseline.value, language });
    saveFile(format === 'predictions' ? 'comparison-predictions.xlsx' : `comparison.${format}`, base64);
  }

  return { latest, baseline, exportAs };
});
