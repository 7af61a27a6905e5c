// A workbook's parts, to be changed and saved.
import { posix } from 'node:path';
import { constants, deflateRawSync } from 'node:zlib';
import { Zip, ZipPassThrough } from 'fflate';
import { unzipParts } from '../../../readers/formats/archive';
import { relationsPart, WorkbookParts, type Relation } from '../../../readers/formats/xlsx/parts';
import { MAX_EXPANDED_BYTES } from '../../../readers/limits';
import { attribute, element, escapeXml, withAttribute, withChild } from '../../../readers/formats/xlsx/xml';

export const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT_TYPES = '[Content_Types].xml';
const contentType = (kind: string): string =>
  `application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml`;

const relationList = (items = ''): string =>
  `${DECLARATION}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${items}</Relationships>`;

/** Node's own deflate is several times as fast as one written in JavaScript. */
class DeflatedPart extends ZipPassThrough {
  override compression = 8;

  protected override process(bytes: Uint8Array, isFinal: boolean): void {
    this.ondata(null, deflateRawSync(bytes, { level: constants.Z_BEST_SPEED }), isFinal);
  }
}

export class Package extends WorkbookParts {
  static open(bytes: Buffer): Package {
    return new Package(
      unzipParts(bytes, { expandedBytes: MAX_EXPANDED_BYTES }, (name) => !name.endsWith('/')),
    );
  }

  /** A workbook that has no sheet yet. */
  static blank(): Package {
    const parts = {
      [CONTENT_TYPES]:
        `${DECLARATION}<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
        `<Override PartName="/xl/workbook.xml" ContentType="${contentType('sheet.main')}"/></Types>`,
      '_rels/.rels': relationList(
        `<Relationship Id="rId1" Type="${RELATIONS}/officeDocument" Target="xl/workbook.xml"/>`,
      ),
      'xl/workbook.xml':
        `${DECLARATION}<workbook xmlns="${SCHEMAS}/spreadsheetml/2006/main">` +
        '<bookViews><workbookView/></bookViews><sheets></sheets></workbook>',
      'xl/_rels/workbook.xml.rels': relationList(),
    };
    return new Package(parts);
  }

  edit(part: string, change: (xml: string) => string): void {
    this.parts.set(this.stored(part), change(this.read(part)));
  }

  /** A workbook saved as "strict" has other namespaces, and new parts must use those. */
  get namespaces(): { sheets: string; relations: string } {
    const sheets = /["']([^"']*spreadsheetml\/(?:2006\/)?main)["']/.exec(this.read(this.workbook))![1]!;
    return { sheets, relations: this.main!.type.replace(/\/[^/]*$/, '') };
  }

  /** Adds a part to the workbook, under a name that is free. */
  add(kind: 'worksheet' | 'styles', xml: string): Relation {
    const folder = posix.dirname(this.workbook);
    const ids = this.relations(this.workbook).map(({ id }) => id);
    const targetOf = (n: number): string => (kind === 'styles' ? 'styles.xml' : `worksheets/sheet${n}.xml`);
    let [n, m] = [1, 1];
    while (kind === 'worksheet' && this.parts.has(this.stored(posix.join(folder, targetOf(n))))) n++;
    while (ids.includes(`rId${m}`)) m++;
    const [id, part, type] = [
      `rId${m}`,
      posix.join(folder, targetOf(n)),
      `${this.namespaces.relations}/${kind}`,
    ];
    this.parts.set(part, xml);
    this.edit(relationsPart(this.workbook), (list) =>
      withChild(
        list,
        'Relationships',
        `<Relationship Id="${id}" Type="${escapeXml(type)}" Target="${targetOf(n)}"/>`,
      ),
    );
    this.edit(CONTENT_TYPES, (list) =>
      withChild(
        list,
        'Types',
        `<Override PartName="/${escapeXml(part)}" ContentType="${contentType(kind)}"/>`,
      ),
    );
    return { id, kind, type, part };
  }

  /** Takes the workbook's parts of a kind out of it. */
  remove(kind: string): void {
    for (const { id, part } of this.relations(this.workbook).filter((relation) => relation.kind === kind)) {
      this.parts.delete(this.stored(part));
      this.parts.delete(this.stored(relationsPart(part)));
      this.edit(relationsPart(this.workbook), (list) =>
        list.replace(element('Relationship', 'g'), (xml) => (attribute(xml, 'Id') === id ? '' : xml)),
      );
      this.edit(CONTENT_TYPES, (list) =>
        list.replace(element('Override', 'g'), (xml) =>
          attribute(xml, 'PartName') === `/${part}` ? '' : xml,
        ),
      );
    }
  }

  /** After cells were replaced. Excel calls a file damaged whose order of calculation names a formula that is gone. */
  recalculate(): void {
    this.remove('calcChain');
    this.edit(this.workbook, (xml) =>
      xml.replace(element('calcPr'), (settings) => withAttribute(settings, 'fullCalcOnLoad', 1)),
    );
  }

  /** Changes every XML part. The others keep their bytes, and so does one that comes out the same. */
  editAll(change: (xml: string) => string): void {
    for (const part of [...this.parts.keys()].filter((name) => /\.(xml|rels)$/i.test(name))) {
      const before = this.read(part);
      const after = change(before);
      if (after !== before) this.parts.set(part, after);
    }
  }

  /** Excel refuses to open a template, or a workbook with macros, that is named .xlsx. */
  makePlain(): void {
    this.remove('vbaProject');
    this.edit(CONTENT_TYPES, (list) =>
      list.replace(
        /application\/vnd\.[\w.-]+\.(macroEnabled|template)\.main\+xml/,
        contentType('sheet.main'),
      ),
    );
  }

  save(): Buffer {
    const chunks: Uint8Array[] = [];
    const zip = new Zip((error, chunk) => {
      if (error) throw error;
      chunks.push(chunk);
    });
    for (const [name, content] of this.parts) {
      const part = new DeflatedPart(name);
      zip.add(part);
      part.push(typeof content === 'string' ? Buffer.from(content) : content, true);
    }
    zip.end();
    return Buffer.concat(chunks);
  }
}
