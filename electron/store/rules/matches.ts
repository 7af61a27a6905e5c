// Keeps `rule_matches` true: which documents match each rule. The table knows no class, so a renaming, a merge or an undo
// needs no matching; and triggers match a document again whenever its name or text changes, whatever changed it.
import { basename } from 'node:path';
import type { UnreadableReason } from '../../../shared/documents';
import { groupBy } from '../../../shared/group-by';
import { ruleId, type Rule } from '../../../shared/rules/rules';
import { readable } from '../../readers/names';
import { createMatcher } from '../../text/rules';
import { bareOf, phrase } from '../../text/searching/patterns';
import type { Library, Value } from '../database/library';
import { FILE_PATH } from '../documents/documents';
import { IDS } from '../queries/scopes';
import type { Steps } from '../steps';
import { GIVEN_RULES, storedRules } from './rules';

const DOCUMENTS_A_STEP = 200;
const CHARACTERS_A_STEP = 500_000;

/** The statement that stores the matches of some documents `d`. `set` names the rules that `match_rules` is to try. */
const insertMatches = (set: 'all' | 'new', where: string): string => `
  INSERT OR IGNORE INTO rule_matches SELECT d.id, found.value ->> 'field', found.value ->> 'value'
  FROM documents AS d, json_each(match_rules('${set}', iif(d.row, '', ${FILE_PATH}), d.reason,
    iif(rules_read_text('${set}'), (SELECT text FROM contents WHERE id = d.content_id), NULL))) AS found
  WHERE ${where}`;

const TRIGGERS = `
  CREATE TEMP TRIGGER IF NOT EXISTS match_added AFTER INSERT ON main.documents
  BEGIN ${insertMatches('all', 'd.id = new.id')}; END;
  CREATE TEMP TRIGGER IF NOT EXISTS match_changed AFTER UPDATE OF path, sorted_name, content_id, reason ON main.documents
  WHEN (old.path, old.sorted_name, old.content_id, old.reason) IS NOT (new.path, new.sorted_name, new.content_id, new.reason)
  BEGIN DELETE FROM rule_matches WHERE document_id = new.id; ${insertMatches('all', 'd.id = new.id')}; END`;

const ruleSet = (rules: Rule[]): { match: ReturnType<typeof createMatcher>; readsText: boolean } => ({
  match: createMatcher(rules),
  readsText: rules.some(({ field }) => field === 'text'),
});

export class RuleMatches {
  /** The rules whose matches are in the table. */
  private readonly known = new Map<string, Rule>();
  /** Those that a class has had since the library was opened. An undo may bring any of them back. */
  private readonly saved = new Set<string>();
  private readonly sets = { all: ruleSet([]), new: ruleSet([]) };
  private last: Promise<unknown> = Promise.resolve();

  /** `run` lets other calls in between steps. */
  constructor(
    private readonly library: Library,
    private readonly run: (steps: Steps<void>) => Promise<void>,
  ) {
    type Name = keyof typeof this.sets;
    library.define('rules_read_text', (set: Name) => Number(this.sets[set].readsText));
    library.define(
      'match_rules',
      (set: Name, path: string, reason: UnreadableReason | null, text: string | null) =>
        JSON.stringify(this.sets[set].match({ name: readable(basename(path)), reason, text })),
    );
    const unused = 'FROM rule_matches WHERE (field, value) NOT IN (SELECT field, value FROM rules)';
    if (library.get(`SELECT 1 ${unused}`)) library.run(`DELETE ${unused}`);
    this.follow(storedRules(library));
    this.noteSaved();
  }

  /** Runs the work once the table has the matches of these rules. Those of the last rules that were only tried out go. */
  with<T>(rules: Rule[], work: () => T | Promise<T>): Promise<T> {
    const result = this.last.then(async () => {
      await this.matchNew(rules);
      const answer = await work();
      this.noteSaved();
      return answer;
    });
    this.last = result.catch(() => {});
    return result;
  }

  private follow(rules: Rule[]): void {
    for (const { field, value } of rules) this.known.set(ruleId({ field, value }), { field, value });
    this.sets.all = ruleSet([...this.known.values()]);
    // A library with no rules pays nothing for them.
    if (this.known.size) this.library.exec(TRIGGERS);
  }

  private noteSaved(): void {
    for (const rule of storedRules(this.library)) this.saved.add(ruleId(rule));
  }

  private async matchNew(rules: Rule[]): Promise<void> {
    const { known, saved } = this;
    const wanted = new Set(rules.map(ruleId));
    const dropped = [...known].flatMap(([id, rule]) => (wanted.has(id) || saved.has(id) ? [] : rule));
    const fresh = rules.filter((rule) => !known.has(ruleId(rule)));
    for (const rule of dropped) known.delete(ruleId(rule));
    // From here on the triggers match the documents that come or change, while the steps go through those that are there.
    this.follow(fresh);
    try {
      await this.run(this.matching(fresh, dropped));
    } catch (error) {
      for (const rule of fresh) known.delete(ruleId(rule));
      this.follow([]);
      throw error;
    }
  }

  private *matching(fresh: Rule[], dropped: Rule[]): Steps<void> {
    const { library } = this;
    if (!fresh.length && !dropped.length) return;
    // No class has these rules, so nothing that is on show changes.
    const write = (sql: string, ...values: Value[]): number =>
      library.answers.during([], () => library.run(sql, ...values));
    write(
      `DELETE FROM rule_matches WHERE (field, value) IN ${GIVEN_RULES}`,
      JSON.stringify([...dropped, ...fresh]),
    );
    for (const [field, rules] of groupBy(fresh, (rule) => rule.field)) {
      const isText = field === 'text';
      this.sets.new = ruleSet(rules);
      const ids = isText
        ? yield* mayHold(library, rules)
        : library.ids('SELECT id FROM documents WHERE row = 0');
      for (let at = 0; at < ids.length;) {
        const next = ids.slice(at, at + DOCUMENTS_A_STEP);
        const step = isText ? withinStep(library, next) : next;
        write(insertMatches('new', `d.id IN ${IDS}`), JSON.stringify(step));
        at += step.length;
        yield;
      }
    }
  }
}

/** The documents that the search index finds for any of the rules, and those that it does not hold yet. */
function* mayHold(library: Library, rules: Rule[]): Steps<number[]> {
  const withTexts = (texts: string, ...values: Value[]): number[] =>
    library.ids(`SELECT id FROM documents WHERE content_id IN (${texts})`, ...values);
  const ids = new Set(withTexts('SELECT entry FROM unindexed'));
  for (const { value } of rules.filter((rule) => bareOf(rule.value))) {
    for (const id of withTexts('SELECT rowid FROM search WHERE search MATCH ?', phrase(value).match))
      ids.add(id);
    yield;
  }
  return [...ids];
}

/** The first of the documents, and as many more as one step can read. */
function withinStep(library: Library, ids: number[]): number[] {
  const sizes = library.ids(
    `SELECT coalesce(characters, 0) AS id FROM json_each(?) AS wanted
     LEFT JOIN documents AS d ON d.id = wanted.value LEFT JOIN contents AS c ON c.id = content_id`,
    JSON.stringify(ids),
  );
  let characters = 0;
  return ids.filter((_, i) => (characters += sizes[i]!) <= CHARACTERS_A_STEP || i === 0);
}
