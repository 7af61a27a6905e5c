import { computed, type ComputedRef, type Ref } from 'vue';
import type { Output } from '../../shared/calls';
import { isSameSet, predictedLabels, shownLabels } from '../../shared/classes/label-sets';
import { isStale, type DocumentRow } from '../../shared/library';
import { classesOfRules } from '../../shared/rules/rules';
import type { Suggestion } from '../common/documents/certainty';
import { confidence } from '../common/format';
import { call } from '../common/host';
import { useLatest } from '../common/latest';
import { usePack } from '../common/pack/store';
import { useOverview } from '../common/stores/overview';
import { i18n } from '../locales';

type Decision = Output<'explanations.decision'>;

const SUGGESTIONS = 3;

interface RowDecision {
  /** Undefined for any document but the one being read, and until its explanation has come. */
  decisionOn: (documentId: number) => Decision | undefined;
  suggestions: ComputedRef<Suggestion[]>;
}

/** Explains the model's decision on the document being read, and offers its likeliest classes. With no model, its id is 0. */
export function useDecision(modelId: () => number, row: Ref<DocumentRow | undefined>): RowDecision {
  const [pack, overview] = [usePack(), useOverview()];
  // A decision names classes, so it is asked for again when one is renamed or merged.
  const names = computed(() => overview.library.classes.map(({ name }) => name).join('\n'));
  /** The model has no say where rules match. */
  const isAsked = computed(() => Boolean(row.value && !row.value.rules && modelId()));
  const latest = useLatest(
    () =>
      isAsked.value && !row.value!.reason
        ? `${modelId()} ${row.value!.id} ${pack.isInstalled} ${names.value}`
        : undefined,
    async () => {
      const input = { modelId: modelId(), documentId: row.value!.id };
      const decision = await call('explanations.decision', input).catch(pack.unlessMissing);
      return decision && { ...input, ...decision };
    },
  );
  const decisionOn = (documentId: number): Decision | undefined =>
    latest.value?.documentId === documentId && latest.value.modelId === modelId() ? latest.value : undefined;

  const byName = useLatest(
    () => (isAsked.value && row.value!.reason ? `${modelId()} ${row.value!.id} ${names.value}` : undefined),
    async () => {
      const input = { modelId: modelId(), documentId: row.value!.id };
      return { ...input, guess: await call('explanations.byName', input) };
    },
  );

  const suggestions = computed(() => {
    if (!row.value) return [];
    if (row.value.rules)
      return [...new Set([...shownLabels(row.value), ...classesOfRules(row.value.rules)])].map((label) => ({
        label,
      }));
    const guess = byName.value?.documentId === row.value.id && !row.value.label && byName.value.guess;
    if (guess)
      return [
        {
          label: guess.label,
          note: i18n.global.t('explanation.byNameOnly', { share: confidence(guess.confidence) }),
        },
      ];
    const shown = shownLabels(row.value);
    const model = overview.library.models.find(({ id }) => id === modelId());
    const hasConfidence = row.value.familiar && !isStale(model, predictedLabels(row.value));
    const top = decisionOn(row.value.id)?.top ?? [];
    const labels = new Set([...shown, ...top.map(({ label }) => label)]);
    const singles = [...labels].slice(0, SUGGESTIONS).map((label) => {
      const guess = top.find((other) => other.label === label);
      return { label, note: guess && hasConfidence ? confidence(guess.confidence) : undefined };
    });
    if (shown.length < 2) return singles;
    // Several classes come first as one choice, and then each alone.
    const isModels = hasConfidence && isSameSet(shown, predictedLabels(row.value));
    const note = isModels ? confidence(row.value.confidence!) : undefined;
    return [{ label: shown[0]!, otherLabels: shown.slice(1), note }, ...singles];
  });

  return { decisionOn, suggestions };
}
