<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import { NButton, NModal, NRadio, NRadioGroup } from 'naive-ui';
import { computed, onUnmounted, ref, toRefs } from 'vue';
import { useI18n } from 'vue-i18n';
import { partsIn } from '../../../shared/classes/date-folders';
import { toGuileiError } from '../../../shared/errors';
import { AUTO_LAYOUT, type PlannedFile } from '../../../shared/filing';
import type { Batch } from '../../../shared/library';
import { count, documents, failureText } from '../../common/format';
import { call } from '../../common/host';
import { useLatest } from '../../common/latest';
import { usePicker } from '../../common/sources/picker';
import { useJobs } from '../../common/stores/jobs';
import { useNavigation } from '../../common/stores/navigation';
import { useOverview } from '../../common/stores/overview';
import AnswersOffer from '../review/AnswersOffer.vue';
import { useDrafts, type DateField } from './draft';
import { parseGivenDate } from './given-date';
import LayoutChoice from './LayoutChoice.vue';
import NamingChoice from './NamingChoice.vue';
import { planTree, unfolded } from './plan-tree';
import PlanNotes from './PlanNotes.vue';
import PlanRows from './PlanRows.vue';
import PlanTree from './PlanTree.vue';
import { likelyTarget } from './target';

const props = defineProps<{ batch: Batch }>();
const emit = defineEmits<{ close: [] }>();
const { t } = useI18n();

const drafts = useDrafts();
const draft = drafts.of(props.batch);
const { layout, dates, refused, leftOut, names, wanted } = toRefs(draft);
const { library } = useOverview();
const lastNaming = { ...library.naming };
const likely = likelyTarget(library, props.batch, t('filing.targetSuffix'));
const into = computed(() => draft.into ?? likely);
const move = ref(draft.move ?? library.prefersMove);
const naming = computed({ get: () => draft.naming ?? lastNaming, set: (chosen) => (draft.naming = chosen) });
const chosenKey = ref('');
onUnmounted(() => void call('filings.dismiss').catch(() => {}));

const request = computed(() => ({
  batchId: props.batch.id,
  into: into.value,
  layout: layout.value,
  dates: [...dates.value].map(([documentId, date]) => ({ documentId, ...date })),
  naming: naming.value,
  names: [...names.value].map(([documentId, name]) => ({ documentId, name })),
  wanted: [...wanted.value],
}));
const answer = useLatest(
  () => request.value,
  (asked) =>
    call('filings.plan', asked).then(
      (plan) => ({ asked, plan, failure: undefined }),
      (error: unknown) => ({ asked, plan: undefined, failure: toGuileiError(error).failure }),
    ),
);
/** While a changed year is being planned for, the last plan stays on show, but cannot be carried out. */
const shown = computed(() => (answer.value?.asked.into === into.value ? answer.value : undefined));
const isCurrent = computed(() => answer.value?.asked === request.value);
const plan = computed(() => shown.value?.plan);

const files = computed(() => {
  const { steps = [], copied = [], spares = [] } = plan.value ?? {};
  return move.value ? [...steps, ...copied, ...spares] : steps;
});
/** The copies of a file that is unticked stay with it. */
const unticked = computed(() => {
  const { spares = [] } = plan.value ?? {};
  const dependent = spares.filter(({ spare }) => leftOut.value.has(spare!.documentId!));
  return new Set([...leftOut.value, ...dependent.map(({ documentId }) => documentId)]);
});
const included = computed(() => files.value.filter(({ documentId }) => !unticked.value.has(documentId)));
const byModel = computed(() => included.value.filter(({ decidedBy }) => decidedBy === 'model').length);
const action = computed(() => {
  const aside = included.value.filter(({ spare }) => spare).length;
  const values = { documents: documents(included.value.length - aside), n: count(aside) };
  if (!aside) return t(move.value ? 'filing.doMove' : 'filing.doCopy', values);
  return t(aside < included.value.length ? 'filing.doBoth' : 'filing.doSetAside', values);
});
const top = computed(() => plan.value && planTree(plan.value, files.value));
const branches = computed(() => (top.value ? unfolded(top.value) : []));
const chosen = computed(() => branches.value.find(({ key }) => key === chosenKey.value) ?? top.value);
const withMonth = computed(() =>
  partsIn(layout.value === AUTO_LAYOUT ? (plan.value?.proposedLayout ?? '') : layout.value).some(
    (part) => part !== 'year',
  ),
);

function include(some: PlannedFile[], isIncluded: boolean): void {
  const ids = new Set(leftOut.value);
  for (const { documentId, spare } of some) {
    ids[isIncluded ? 'delete' : 'add'](documentId);
    if (isIncluded) ids.delete(spare?.documentId ?? documentId);
  }
  leftOut.value = ids;
}

function want({ documentId }: PlannedFile, isWanted: boolean): void {
  const ids = new Set(wanted.value);
  ids[isWanted ? 'add' : 'delete'](documentId);
  wanted.value = ids;
}

/** An empty field goes back to the date that was found, unless it is the one for all. */
function enterDate(field: DateField, some: PlannedFile[], typed: string): void {
  const date = parseGivenDate(typed);
  const [given, mistyped] = [new Map(dates.value), new Map(refused.value)];
  mistyped.delete(field);
  if (date)
    for (const { documentId } of some) {
      given.set(documentId, date);
      mistyped.delete(documentId);
    }
  else if (typed) mistyped.set(field, typed);
  else if (field !== 'all') given.delete(field);
  refused.value = mistyped;
  if (date || !typed) dates.value = given;
}

/** A mistyped year stops the filing, wherever its row is, unless that file stays or needs no year. */
const refusal = computed(() => {
  const dated = included.value.filter(({ date }) => date);
  const file = dated.find(({ documentId }) => refused.value.has(documentId));
  const typed = dated.length ? refused.value.get(file?.documentId ?? 'all') : undefined;
  const where = file?.from ?? t('filing.dateAll');
  return typed && t(withMonth.value ? 'filing.badMonth' : 'filing.badYear', { typed, where });
});

async function apply(): Promise<void> {
  const input = { planId: plan.value!.planId, move: move.value, leftOut: [...leftOut.value] };
  const ending = useJobs().ending(call('filings.apply', input));
  const navigation = useNavigation();
  const from = navigation.screen;
  emit('close');
  if ((await ending).state !== 'done') return;
  drafts.clear(draft);
  if (navigation.screen === from) navigation.go('filings');
}
</script>

<template>
  <NModal
    show
    preset="card"
    :title="$t('filing.title')"
    :closable="false"
    :mask-closable="false"
    style="width: min(1040px, 94vw)"
    @update:show="emit('close')"
  >
    <div class="actions">
      <span class="label muted">{{ $t('filing.into') }}</span>
      <strong class="path clip" :title="into"
        ><bdi>{{ into }}</bdi></strong
      >
      <NButton size="small" @click="usePicker().withPath('folder', (path) => (draft.into = path))">
        <template #icon><FolderOpen /></template>
        {{ $t('filing.chooseFolder') }}
      </NButton>
      <span class="grow"></span>
      <NRadioGroup v-model:value="move" class="actions how" name="how">
        <NRadio :value="false">{{ $t('filing.copy') }}</NRadio>
        <NRadio :value="true">{{ $t('filing.move') }}</NRadio>
      </NRadioGroup>
    </div>
    <div class="actions choices">
      <span class="label muted">{{ $t('filing.layout') }}</span>
      <LayoutChoice v-model="layout" class="layout" :plan="plan" />
      <span class="grow"></span>
      <NamingChoice v-model="naming" />
    </div>
    <div class="plan card" :aria-busy="!isCurrent">
      <template v-if="top && chosen && files.length">
        <PlanTree
          class="tree"
          :top="top"
          :chosen="chosen.key"
          :left-out="unticked"
          @update:chosen="chosenKey = $event"
          @include="include"
        />
        <PlanRows
          :key="chosen.key"
          :files="chosen.files"
          :left-out="unticked"
          :wanted="wanted"
          :refused="refused"
          :with-month="withMonth"
          @include="include"
          @date="enterDate"
          @name="({ documentId }, typed) => (names = new Map(names).set(documentId, typed))"
          @want="want"
        />
      </template>
      <p v-else-if="shown?.failure" class="caution">{{ failureText(shown.failure) }}</p>
      <p v-else-if="plan?.copied.length" class="muted">
        {{ $t('filing.onlyCopied', { documents: documents(plan.copied.length) }) }}
      </p>
      <p v-else-if="plan?.spares.length" class="muted">
        {{ $t('filing.onlySpares', { n: count(plan.spares.length) }) }}
      </p>
      <p v-else-if="plan?.filedElsewhere" class="muted">
        {{ $t('filing.filedElsewhere', { documents: documents(plan.filedElsewhere) }) }}
      </p>
      <p v-else class="muted">{{ $t(plan ? 'filing.nothing' : 'filing.planning') }}</p>
    </div>
    <AnswersOffer :batch="batch" :by-model="byModel" @accept="emit('close')" />
    <PlanNotes v-bind="{ batch, plan, branches, files, leftOut: unticked, move }" />
    <template #footer>
      <div class="actions">
        <p v-if="refusal" class="grow small refusal" role="alert">
          <span class="warned">{{ refusal }}</span>
          <NButton text type="primary" size="tiny" @click="refused = new Map()">{{
            $t('filing.discard')
          }}</NButton>
        </p>
        <span v-else class="grow small muted">{{ $t('filing.promise') }}</span>
        <NButton @click="emit('close')">{{ $t('common.cancel') }}</NButton>
        <NButton type="primary" :disabled="!isCurrent || !included.length || Boolean(refusal)" @click="apply">
          {{ action }}
        </NButton>
      </div>
    </template>
  </NModal>
</template>

<style scoped>
.label {
  flex: none;
}
/* A long path loses its start, since its end says which folder it is. */
.path {
  direction: rtl;
}
.layout {
  flex: none;
  width: 275px;
}
.choices {
  margin-top: 8px;
}
.how {
  display: flex;
  margin-left: 12px;
}
.plan {
  display: flex;
  height: min(460px, 100vh - 326px);
  margin: 12px 0 8px;
  overflow: hidden;
  accent-color: var(--accent);
  font-size: 13px;
}
.plan > p {
  margin: auto;
}
.refusal > span {
  margin-right: 8px;
  overflow-wrap: anywhere;
}
.tree {
  flex: none;
  width: 36%;
  border-right: 1px solid var(--line);
}
</style>
