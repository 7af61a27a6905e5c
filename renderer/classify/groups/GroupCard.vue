<script setup lang="ts">
// One group: its words, and its most typical documents beside the one being read. Only those listed and ticked are labelled.
import { computed, ref, shallowRef, watch } from 'vue';
import { joinLabels, labelsOf } from '../../../shared/classes/label-sets';
import { SHOWN_OF_GROUP, type Group } from '../../../shared/groups';
import CheckBox from '../../common/components/CheckBox.vue';
import DocumentTitle from '../../common/documents/list/DocumentTitle.vue';
import DocumentPreview from '../../common/documents/preview/DocumentPreview.vue';
import { documents } from '../../common/format';
import { call } from '../../common/host';
import { useLatest } from '../../common/latest';
import GroupBar from './GroupBar.vue';
import { useGroups } from './store';

const props = defineProps<{ group: Group }>();
const groups = useGroups();
/** Empty until it has been named. */
const className = computed(() => (props.group.state === 'named' ? joinLabels(labelsOf(props.group)) : ''));
const key = computed(() => `${props.group.id} ${props.group.size}`);
const loaded = useLatest(
  () => key.value,
  async (of) => ({
    of,
    ...(await call('documents.list', {
      query: { in: 'group', groupId: props.group.id },
      offset: 0,
      limit: SHOWN_OF_GROUP,
    })),
  }),
);
const rows = computed(() => loaded.value?.rows ?? []);
const position = ref(0);
const unticked = shallowRef<ReadonlySet<number>>(new Set());
watch(loaded, () => ([position.value, unticked.value] = [0, new Set()]));
const ticked = computed(() => rows.value.flatMap(({ id }) => (unticked.value.has(id) ? [] : id)));

function toggle(id: number): void {
  const next = new Set(unticked.value);
  if (!next.delete(id)) next.add(id);
  unticked.value = next;
}

/** The listing that was last acted on. Keys are refused until the next, or they would settle unseen documents. */
let handled: unknown;

/** False if it is too early. With `staysListed`, the same listing can be acted on again afterwards. */
function act(work: () => Promise<void>, staysListed = false): false | Promise<void> {
  if (loaded.value?.of !== key.value || loaded.value === handled || groups.job) return false;
  handled = loaded.value;
  return work().then(
    () => void (staysListed && (handled = undefined)),
    (error: unknown) => {
      handled = undefined;
      throw error;
    },
  );
}
watch(
  () => props.group.state,
  () => (handled = undefined),
);

function onListKey(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const row = rows.value[position.value];
  if (!row || (!step && event.key !== ' ')) return;
  event.preventDefault();
  if (step) position.value = Math.max(0, Math.min(rows.value.length - 1, position.value + step));
  else toggle(row.id);
}
</script>

<template>
  <div class="halves">
    <section class="about">
      <h3>
        {{
          className
            ? $t(group.size ? 'groups.suggested' : 'groups.allNamed', {
                documents: documents(group.size),
                name: className,
              })
            : $t(group.ofMisfits ? 'groups.newClass' : 'groups.alike', { documents: documents(group.size) })
        }}
      </h3>
      <p class="chips" :aria-label="$t('groups.words')">
        <span v-for="word in group.words" :key="word" class="tag accent clip">{{ word }}</span>
      </p>
      <p v-if="rows.length" class="small muted">
        {{ $t(group.state === 'named' ? 'groups.next' : 'groups.typical') }}
      </p>
      <p v-if="className" class="small muted">{{ $t('groups.rename') }}</p>
      <div role="listbox" aria-multiselectable="true" :aria-label="$t('common.documentList')">
        <div
          v-for="(row, i) in rows"
          :key="row.id"
          class="row"
          :class="{ current: i === position, out: unticked.has(row.id) }"
          role="option"
          :aria-selected="!unticked.has(row.id)"
          @click="position = i"
        >
          <CheckBox :state="!unticked.has(row.id)" :title="$t('groups.tick')" @click="toggle(row.id)" />
          <DocumentTitle :row="row" />
        </div>
      </div>
    </section>
    <DocumentPreview class="preview" :row="rows[position]" />
  </div>
  <GroupBar
    :group="group"
    :can-name="ticked.length > 0 || Boolean(className)"
    :on-name="(names) => act(() => groups.name(group, names, ticked, [...unticked]), !ticked.length)"
    :on-split="() => act(() => groups.split(group), true)"
    :on-skip="() => act(() => groups.skip(group))"
    :on-list-key="onListKey"
  />
</template>

<style scoped>
.about {
  display: flex;
  flex-direction: column;
  gap: 8px;
  padding: 16px 0 8px;
  overflow: hidden auto;
}
.about > :not([role]) {
  padding-inline: 16px;
}
.row {
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 7px 16px;
  border-top: 1px solid var(--line-soft);
  cursor: pointer;
}
.row:hover {
  background: var(--hover);
}
.row.current {
  background: var(--accent-wash);
}
.out :deep(.name) {
  color: var(--muted);
  text-decoration: line-through;
}
.row :deep(.second) {
  flex-wrap: nowrap;
  height: auto;
}
.row :deep(.detail) {
  display: -webkit-box;
  white-space: normal;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow-wrap: anywhere;
}
/* All five must be in sight, since all five are labelled. */
@media (height < 760px) {
  .about {
    gap: 6px;
    padding: 10px 0 0;
  }
  .row {
    padding-block: 4px;
  }
  .row :deep(.detail) {
    -webkit-line-clamp: 1;
  }
}
.preview {
  border-left: 1px solid var(--line);
}
</style>
