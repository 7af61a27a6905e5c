<script setup lang="ts">
import { NSelect } from 'naive-ui';
import { computed, reactive, ref, watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import { growTree, listNodes } from '../../../shared/classes/class-tree';
import type { FolderPreview, SourceChoice } from '../../../shared/sources';
import { documents, nameList } from '../format';
import FolderTree from './FolderTree.vue';

/** In place of a level's number. */
const WHOLE_TREE = 0;

const props = defineProps<{ preview: FolderPreview }>();
const emit = defineEmits<{ choose: [choice: SourceChoice] }>();
const { t } = useI18n();

const tree = computed(() => growTree(props.preview.branches, ({ levels }) => levels));
/** The keys of the branches that are each one class. */
const stops = reactive(new Set(listNodes(tree.value).flatMap(({ key, item }) => (item!.stops ? key : []))));
const rows = computed(() =>
  listNodes(tree.value, ({ key }) => !stops.has(key)).map((node) => {
    const below = stops.has(node.key) ? [] : node.children;
    return { ...node, own: below.reduce((own, { item }) => own - item!.documents, node.item!.documents) };
  }),
);

const level = ref(tree.value.length ? WHOLE_TREE : 1);
const options = computed(() => [
  ...(tree.value.length ? [{ value: WHOLE_TREE, label: t('folders.tree') }] : []),
  ...props.preview.levels.map((_, i) => ({ value: i + 1, label: t('folders.level', { n: i + 1 }) })),
]);
const oneLevel = computed(() => props.preview.levels[level.value - 1]);
const outcome = computed(
  () =>
    oneLevel.value ?? {
      classes: rows.value.filter(({ own }) => own).length,
      documents: rows.value.reduce((sum, { own }) => sum + own, 0),
    },
);
const loose = computed(() => props.preview.documents - outcome.value.documents);

watchEffect(() => {
  const stopAt = rows.value.filter(({ key }) => stops.has(key)).map(({ levels }) => levels);
  emit('choose', oneLevel.value ? { classLevel: level.value } : { classLevel: 'all', stopAt });
});
</script>

<template>
  <label class="field">
    <span>{{ $t('folders.classesAre') }}</span>
    <NSelect v-model:value="level" :options="options" />
  </label>
  <div v-if="oneLevel" class="found card names">
    <p>{{ nameList(oneLevel.names, oneLevel.classes) }}</p>
    <p v-for="(folders, i) in oneLevel.merged" :key="i" class="caution" role="status">
      {{ $t('folders.merged', { names: nameList(folders) }) }}
    </p>
  </div>
  <FolderTree
    v-else
    class="found card"
    :rows="rows"
    :stops="stops"
    @toggle="(key) => stops.delete(key) || stops.add(key)"
  />
  <p role="status">
    <strong>{{
      $t('common.inClasses', { documents: documents(outcome.documents), n: outcome.classes }, outcome.classes)
    }}</strong>
    <span v-if="loose" class="muted"> · {{ $t('folders.loose', { documents: documents(loose) }) }}</span>
  </p>
  <p v-if="!oneLevel && preview.branches.some(({ dates }) => dates.length)" class="small muted">
    {{ $t('folders.dates') }}
  </p>
</template>

<style scoped>
.found {
  height: min(340px, 38vh);
  margin: 12px 0;
}
.names {
  display: grid;
  align-content: start;
  gap: 10px;
  padding: 12px;
  overflow: hidden auto;
}
</style>
