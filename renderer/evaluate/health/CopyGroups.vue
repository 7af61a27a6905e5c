<script setup lang="ts">
import { NButton } from 'naive-ui';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { isSameSet, joinLabels, labelsOf } from '../../../shared/classes/label-sets';
import type { Health, Member } from '../../../shared/evaluate/evaluation';
import { useEdits } from '../../common/documents/edits';
import DocumentPreview from '../../common/documents/preview/DocumentPreview.vue';
import { documentName } from '../../common/format';
import { call } from '../../common/host';

const props = defineProps<{ kind: 'copies' | 'nearCopies' | 'conflicts'; groups: Health['copies'] }>();
const { t } = useI18n();
const { edit } = useEdits();
const chosenId = ref<number>();
const chosen = computed(
  () => props.groups.listed.flat().find(({ id }) => id === chosenId.value) ?? props.groups.listed[0]?.[0],
);

function remediesFor(group: Member[]): [name: string, run: () => Promise<void>][] {
  const [{ kind }, documentId] = [props, group[0]!.id];
  if (kind !== 'conflicts')
    return [
      [
        t('health.keepOne'),
        () => edit(call('health.keepOne', { kind, documentId }), () => t('health.keptOne')),
      ],
    ];
  const sets = group
    .map(labelsOf)
    .filter((set, i, all) => all.findIndex((other) => isSameSet(set, other)) === i);
  return sets.map(([name, ...otherNames]) => {
    const named = { name: joinLabels([name!, ...otherNames]) };
    const settle = (): Promise<void> =>
      edit(call('health.settle', { documentId, name: name!, otherNames }), () => t('health.settled', named));
    return [t('health.allAs', named), settle];
  });
}
</script>

<template>
  <div class="halves">
    <div class="groups">
      <section v-for="group in groups.listed" :key="group[0]!.id">
        <button
          v-for="member in group"
          :key="member.id"
          class="item"
          :aria-current="member.id === chosen?.id"
          @click="chosenId = member.id"
        >
          <span class="name clip">{{ documentName(member) }}</span>
          <span class="grow clip small muted">{{ member.excerpt }}</span>
          <span class="tag clip">{{ joinLabels(labelsOf(member)) }}</span>
        </button>
        <div class="chips">
          <NButton v-for="[name, run] in remediesFor(group)" :key="name" size="tiny" @click="run"
            ><span class="clip">{{ name }}</span></NButton
          >
        </div>
      </section>
      <p v-if="groups.count > groups.listed.length" class="more small muted">
        {{ $t('health.moreGroups', { n: groups.count - groups.listed.length }) }}
      </p>
    </div>
    <DocumentPreview :row="chosen" />
  </div>
</template>

<style scoped>
.groups {
  overflow: auto;
  border-right: 1px solid var(--line);
}
section {
  padding: 6px;
  border-bottom: 1px solid var(--line);
}
.name {
  max-width: 45%;
}
.chips {
  justify-content: end;
  padding: 4px 10px;
}
.n-button {
  max-width: 100%;
}
.more {
  padding: 12px 16px;
}
</style>
