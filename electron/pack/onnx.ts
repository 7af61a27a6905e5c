// Writes an ONNX model. It is a protocol buffer, and the field numbers here are those of onnx.proto.
import { PbfWriter } from 'pbf';

/** A field's number and its value: a whole number, a string, bytes or a nested message; or a float. */
type Field = [number, number | string | Uint8Array | { float: number }];

function message(...fields: Field[]): Uint8Array {
  const writer = new PbfWriter();
  for (const [number, value] of fields) {
    if (typeof value === 'number') writer.writeVarintField(number, value);
    else if (typeof value === 'string') writer.writeStringField(number, value);
    else if ('float' in value) writer.writeFloatField(number, value.float);
    else writer.writeBytesField(number, value);
  }
  return writer.finish();
}

const repeated = (number: number, values: Field[1][]): Field[] => values.map((value) => [number, value]);

const IR_VERSION = 8;
const OPERATOR_SETS = { '': 17, 'com.microsoft': 1 };
const ELEMENT_TYPES = { Float32Array: 1, Uint8Array: 2, Int8Array: 3, BigInt64Array: 7 };
const ATTRIBUTE_TYPES = { float: 1, whole: 2 };

/** An AttributeProto. */
const attribute = ([name, value]: [string, number]): Uint8Array =>
  Number.isInteger(value)
    ? message([1, name], [3, value], [20, ATTRIBUTE_TYPES.whole])
    : message([1, name], [2, { float: value }], [20, ATTRIBUTE_TYPES.float]);

/** A ValueInfoProto, for floats of any shape. */
const floats = (name: string): Uint8Array =>
  message([1, name], [2, message([1, message([1, ELEMENT_TYPES.Float32Array])])]);

export const INPUT = 'input';
export const OUTPUT = 'output';

/** A computation from `INPUT` to `OUTPUT`. Each method adds a value, and returns its name for later ones to use. */
export class Graph {
  private readonly nodes: Uint8Array[] = [];
  private readonly constants: Uint8Array[] = [];

  constant(values: Float32Array | Uint8Array | Int8Array | BigInt64Array, shape = [values.length]): string {
    const name = `constant${this.constants.length}`;
    const type = ELEMENT_TYPES[values[Symbol.toStringTag]];
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.constants.push(message(...repeated(1, shape), [2, type], [8, name], [9, bytes]));
    return name;
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  /** An operator outside the standard set is written `domain:Name`. An input that is left out is ''. */
  node(
    operator: string,
    inputs: string[],
    attributes: Record<string, number> = {},
    output = `value${this.nodes.length}`,
  ): string {
    const [type, domain = ''] = operator.split(':').reverse();
    const settings = Object.entries(attributes).map(attribute);
    this.nodes.push(
      message(...repeated(1, inputs), [2, output], [4, type!], ...repeated(5, settings), [7, domain]),
    );
    return output;
  }

  toBytes(): Uint8Array {
    const graph = message(
      ...repeated(1, this.nodes),
      [2, 'encoder'],
      ...repeated(5, this.constants),
      [11, floats(INPUT)],
      [12, floats(OUTPUT)],
    );
    const sets = Object.entries(OPERATOR_SETS).map(([domain, version]) => message([1, domain], [2, version]));
    return message([1, IR_VERSION], [7, graph], ...repeated(8, sets));
  }
}
