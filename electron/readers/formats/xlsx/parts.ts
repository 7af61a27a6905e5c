// An XLSX file is a ZIP of XML parts, which name each other through lists of relationships.
import { posix } from 'node:path';
import { resolvePart, utf8 } from '../archive';
import { attribute, elementsIn, unescapeText } from './xml';

export interface Relation {
  id: string;
  /** Such as "worksheet" or "styles". */
  kind: string;
  type: string;
  part: string;
}

export interface SheetEntry {
  name: string;
  isHidden: boolean;
  part: string;
}

/** The part of an Office file that lists what another part points to. */
export const relationsPart = (part: string): string =>
  posix.join(posix.dirname(part), '_rels', `${posix.basename(part)}.rels`);

export class WorkbookParts {
  protected readonly parts: Map<string, Uint8Array | string>;

  constructor(parts: Record<string, Uint8Array | string>) {
    this.parts = new Map(Object.entries(parts));
  }

  /** The names of parts do not depend on letter case. */
  protected stored(part: string): string {
    return [...this.parts.keys()].find((name) => name.toLowerCase() === part.toLowerCase()) ?? part;
  }

  /** Empty for a part that is not there. */
  read(part: string): string {
    const content = this.parts.get(this.stored(part)) ?? '';
    return typeof content === 'string' ? content : utf8(content);
  }

  /** Of a part, or with '' of the package itself. */
  relations(part: string): Relation[] {
    return elementsIn(this.read(relationsPart(part)), 'Relationship').map((xml) => {
      const [id = '', type = '', target = ''] = ['Id', 'Type', 'Target'].map((name) => attribute(xml, name));
      return { id, type, kind: posix.basename(type), part: resolvePart(part, target) };
    });
  }

  protected get main(): Relation | undefined {
    return this.relations('').find(({ kind }) => kind === 'officeDocument');
  }

  /** The part that lists the sheets. */
  get workbook(): string {
    return this.main?.part ?? '';
  }

  /** The workbook's part of a kind, such as "styles". */
  partOfKind(kind: string): string | undefined {
    return this.relations(this.workbook).find((relation) => relation.kind === kind)?.part;
  }

  /** In the order of their tabs. There are none in another kind of ZIP, such as XLSB or OpenDocument. */
  get sheets(): SheetEntry[] {
    const relations = this.relations(this.workbook);
    return elementsIn(this.read(this.workbook), 'sheet').map((xml) => ({
      name: unescapeText(attribute(xml, 'name') ?? ''),
      isHidden: /hidden/i.test(attribute(xml, 'state') ?? ''),
      part: relations.find(({ id }) => id === attribute(xml, String.raw`[\w.-]+:id`))?.part ?? '',
    }));
  }
}
