<script setup lang="ts">
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { MIN_DOCUMENTS_TO_JUDGE } from '../../shared/documents';
import { useClassList } from '../common/class-list/store';
import JobProgress from '../common/components/JobProgress.vue';
import { count, documents, nameList } from '../common/format';
import { useJobs } from '../common/stores/jobs';
import { useModels } from '../common/stores/models';
import { useOverview } from '../common/stores/overview';
import { useTrainForm } from './form';
import TrainOptions from './TrainOptions.vue';
import WordLists from './WordLists.vue';

const { t } = useI18n();
const { library } = storeToRefs(useOverview());
const form = useTrainForm();
const [jobs, models] = [useJobs(), useModels()];

const job = computed(() => jobs.ofKind('train'));
const classList = useClassList();
/** Only the default method learns from the class list. */
const classes = computed(() =>
  classList.learnable.filter((entry) => entry.examples || form.method === 'auto'),
);

const told = computed(() => classes.value.flatMap(({ name, examples }) => (examples ? [] : name)));

const cautions = computed(() => {
  const { sources } = library.value;
  const empty = library.value.classes.filter((entry) => !classes.value.includes(entry) && !entry.rules);
  const small = classes.value.filter(
    (entry) => entry.examples < MIN_DOCUMENTS_TO_JUDGE && entry.description === undefined && !entry.rules,
  );
  const partial = sources.filter((source) => !source.complete);
  const names = (items: { name: string }[]): string => nameList(items.map((item) => item.name));
  return [
    classes.value.length < 2 && t('errors.too-few-classes', { count: classes.value.length }),
    models.keepsImported &&
      t('train.keepsImported', { documents: documents(useOverview().activeModel!.documents) }),
    partial.length && t('train.partial', { names: names(partial) }),
    useOverview().activeModel?.hasOldList && t('classList.changed'),
    empty.length && t('train.emptyClasses', { names: names(empty) }),
    small.length && t('train.smallClasses', { names: names(small), n: MIN_DOCUMENTS_TO_JUDGE }),
  ].filter((text) => typeof text === 'string');
});

/** What else the library holds. That is usual, and no cause for a caution. */
const leftOut = computed(() =>
  (['unreadable', 'filed', 'unlabelled'] as const).flatMap((status) => {
    const size = library.value.counts[status];
    return size ? t(`train.${status}`, { documents: documents(size) }) : [];
  }),
);
</script>

<template>
  <section class="card">
    <div class="actions">
      <div class="grow">
        <h2>
          {{
            $t(
              library.examples ? 'common.inClasses' : 'classList.noExamples',
              { documents: documents(library.examples), n: classes.length },
              classes.length,
            )
          }}
        </h2>
        <p class="muted">
          {{ told.length ? $t('classList.trainText', { names: nameList(told) }) : $t('train.explain') }}
        </p>
      </div>
      <NButton
        :type="library.models.length ? 'default' : 'primary'"
        size="large"
        :disabled="classes.length < 2 || Boolean(job)"
        @click="form.start"
      >
        {{
          library.models.every(({ imported }) => imported)
            ? $t('train.start')
            : models.offersRetraining
              ? $t('train.retrain', { n: count(library.newLabels) }, library.newLabels)
              : $t('train.again')
        }}
      </NButton>
    </div>
    <div v-if="cautions.length" class="caution">
      <p v-for="text in cautions" :key="text">{{ text }}</p>
    </div>
    <div v-if="leftOut.length" class="small muted">
      <p v-for="text in leftOut" :key="text">{{ text }}</p>
    </div>
    <TrainOptions />
    <WordLists />
    <JobProgress v-if="job" :job="job" />
  </section>
</template>

<style scoped>
.card {
  display: grid;
  gap: 14px;
  padding: 16px 20px;
}
.actions {
  gap: 24px;
}
</style>
