<script setup lang="ts">
import { ExternalLink, ScanSearch, FolderSearch, MessageSquareText } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import type { DocumentRow } from '../../../../shared/library';
import IconButton from '../../components/IconButton.vue';
import { documentName } from '../../format';
import { call } from '../../host';
import { useLatest } from '../../latest';
import { useNavigation } from '../../stores/navigation';
import MarkedText from '../MarkedText.vue';
import { plainCertainty, type CertaintyOf } from '../certainty';
import DocumentFields from '../fields/DocumentFields.vue';
import DocumentBody from './DocumentBody.vue';
import DocumentNote from './DocumentNote.vue';
import ModelVerdict from './ModelVerdict.vue';
import RefileButton from './RefileButton.vue';
import RelatedFiles from './RelatedFiles.vue';
import RowCells from './RowCells.vue';
import { rowTitle } from './shown';

type Row = Pick<DocumentRow, 'id' | 'name' | 'row' | 'label'> & Partial<DocumentRow>;

const props = defineProps<{
  row: Row | undefined;
  search?: string;
  certaintyOf?: CertaintyOf;
}>();
const emit = defineEmits<{ show: [documentId: number | undefined] }>();
const shown = useLatest(
  () => props.row,
  async (row) => ({
    predicted: null,
    confidence: null,
    familiar: true,
    ...row,
    ...(await call('documents.text', {
      documentId: row.id,
      search: props.search,
      isLoose: (row.match ?? 'exact') !== 'exact',
    })),
  }),
);
const certainty = computed(() => (props.certaintyOf ?? plainCertainty)(shown.value!));
/** A second download has not been filed, though its bytes have. */
const filedTo = computed(() => (shown.value!.isSpare ? null : shown.value!.filedTo));
const filedUnder = computed(() => shown.value!.filedAs ?? shown.value!.filedUnder);
const frame = useTemplateRef<HTMLElement>('frame');
const show = (inFolder: boolean): Promise<void> =>
  call('documents.show', { documentId: shown.value!.id, inFolder });
const title = computed(() => (shown.value!.row && rowTitle(shown.value!.text)) || documentName(shown.value!));
/** A name's ending and the character before it stay on one line. */
const ending = computed(() => /.\.\w{1,5}$/u.exec(title.value)?.[0] ?? '');
const note = useTemplateRef<{ focus(): void }>('note');
/** The document whose note is being begun. */
const notingId = ref<number>();

async function writeNote(): Promise<void> {
  notingId.value = shown.value!.id;
  await nextTick();
  note.value?.focus();
}

watch(
  () => `${shown.value?.id} ${shown.value?.hits[0]?.start} ${shown.value?.laterHits[0]?.text}`,
  async () => {
    emit('show', shown.value?.id);
    await nextTick();
    frame.value?.querySelector('.hit')?.scrollIntoView({ block: 'nearest' });
  },
);
</script>

<template>
  <div ref="frame">
    <article v-if="shown" class="reading" :key="shown.id" tabindex="0">
      <header>
        <h3 class="grow">
          {{ title.slice(0, title.length - ending.length) }}<span class="ending">{{ ending }}</span>
        </h3>
        <IconButton :icon="MessageSquareText" :label="$t('finding.addNote')" @click="writeNote" />
        <IconButton
          :icon="ScanSearch"
          :label="$t('finding.like')"
          @click="useNavigation().findLike(shown.id, title)"
        />
        <IconButton :icon="ExternalLink" :label="$t('common.openFile')" @click="show(false)" />
        <IconButton :icon="FolderSearch" :label="$t('common.showInFolder')" @click="show(true)" />
      </header>
      <p class="path small muted clip" :title="filedTo ?? shown.path">
        {{ filedTo ? $t('common.filedTo', { path: filedTo }) : shown.row ? documentName(shown) : shown.path }}
      </p>
      <DocumentFields :document-id="shown.id" :name="title" :listed="shown.fields" />
      <DocumentNote
        v-if="shown.note || notingId === shown.id"
        ref="note"
        :document-id="shown.id"
        :note="shown.note"
        @leave="$event && (notingId = undefined)"
      />
      <ModelVerdict :row="shown" :certainty="certainty" :shows-mistake="!certaintyOf" />
      <RefileButton
        v-if="filedTo && shown.label && filedUnder && shown.label !== filedUnder"
        :document-id="shown.id"
        :label="shown.label"
      />
      <p v-if="shown.isSpare" class="small muted">{{ $t('common.spareOf', { path: shown.filedTo }) }}</p>
      <RelatedFiles v-if="shown.copy" :key="shown.copy.files" :document-id="shown.id" />
      <p v-if="shown.missing" class="caution small">
        {{
          shown.wasFiledTo ? $t('common.wasFiledTo', { path: shown.wasFiledTo }) : $t('library.help.missing')
        }}
      </p>
      <DocumentBody v-if="shown.reason" :document="shown" />
      <slot v-else :document="shown"><DocumentBody :document="shown" /></slot>
      <RowCells :cells="shown.cells" />
      <section v-if="shown.laterHits.length">
        <h4 class="small muted">{{ $t('lists.laterHits') }}</h4>
        <MarkedText
          v-for="({ text, hits }, i) in shown.laterHits"
          :key="i"
          class="document-text"
          :text="text"
          :marks="hits"
        />
      </section>
    </article>
  </div>
</template>

<style scoped>
header {
  display: flex;
  gap: 2px;
}
.ending {
  white-space: nowrap;
}
</style>
