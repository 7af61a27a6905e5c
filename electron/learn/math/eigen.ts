// Factorisations of small symmetric matrices with no negative eigenvalue.
import { denseRow, multiply, transpose, zeros, type Dense } from './dense';

/** A column that keeps less than this share of its squared length depends on the earlier ones, in 32-bit arithmetic. */
const DEPENDENT = 1e-5;

function dot(a: Float64Array, b: Float64Array, length = a.length): number {
  let sum = 0;
  for (let i = 0; i < length; i++) sum += a[i]! * b[i]!;
  return sum;
}

/**
 * Orthonormal columns with the same span, by Cholesky QR: AᵀA = LLᵀ, and Q = A·L⁻ᵀ. A column that depends on the
 * earlier ones becomes 0.
 */
export function orthonormalise(matrix: Dense): Dense {
  return multiply(matrix, inverseFactor(multiply(transpose(matrix), matrix)));
}

/** Of a positive definite matrix. */
export function invert(symmetric: Dense): Dense {
  const factor = inverseFactor(symmetric);
  return multiply(factor, transpose(factor));
}

/** L⁻ᵀ, where LLᵀ is the matrix's Cholesky factorisation. */
function inverseFactor(symmetric: Dense): Dense {
  const size = symmetric.rows;
  const lower = Array.from({ length: size }, (_, i) => Float64Array.from(denseRow(symmetric, i)));
  // The rows of L⁻ᵀ, which is filled in a column at a time.
  const inverse = Array.from({ length: size }, () => new Float64Array(size));
  lower.forEach((row, i) => {
    for (let j = 0; j < i; j++) row[j] = (row[j]! - dot(row, lower[j]!, j)) * inverse[j]![j]!;
    const rest = row[i]! - dot(row, row, i);
    const scale = rest > DEPENDENT * row[i]! ? 1 / Math.sqrt(rest) : 0;
    for (let j = 0; j < i; j++) inverse[j]![i] = -scale * dot(row, inverse[j]!, i);
    inverse[i]![i] = scale;
  });
  return denseOf(inverse);
}

function denseOf(rows: Float64Array[]): Dense {
  const out = zeros(rows.length, rows.length);
  rows.forEach((row, i) => denseRow(out, i).set(row));
  return out;
}

const MAX_SWEEPS = 12;
/** Two rows count as orthogonal below this cosine. */
const TOLERANCE = 1e-3;

/**
 * Eigenvalues, largest first, and their vectors as the rows of a matrix. By one-sided Jacobi: pairs of rows are rotated
 * until all are orthogonal, and each is then an eigenvector times its eigenvalue.
 */
export function eigen(symmetric: Dense): { values: number[]; vectors: Dense } {
  const rows = Array.from({ length: symmetric.rows }, (_, i) => Float64Array.from(denseRow(symmetric, i)));
  const squares = Float64Array.from(rows, (row) => dot(row, row));
  for (let sweep = 0, rotated = true; rotated && sweep < MAX_SWEEPS; sweep++) {
    rotated = false;
    for (let i = 0; i < rows.length; i++) {
      for (let j = i + 1; j < rows.length; j++) {
        const product = dot(rows[i]!, rows[j]!);
        if (product ** 2 <= TOLERANCE ** 2 * Math.abs(squares[i]! * squares[j]!)) continue;
        const cotangent = (squares[j]! - squares[i]!) / (2 * product);
        const tangent = (cotangent < 0 ? -1 : 1) / (Math.abs(cotangent) + Math.sqrt(1 + cotangent ** 2));
        rotate(rows[i]!, rows[j]!, tangent);
        squares[i]! -= tangent * product;
        squares[j]! += tangent * product;
        rotated = true;
      }
    }
  }
  const ranked = rows
    .map((row) => ({ row, value: Math.sqrt(dot(row, row)) }))
    .sort((a, b) => b.value - a.value);
  return {
    values: ranked.map(({ value }) => value),
    vectors: denseOf(ranked.map(({ row, value }) => row.map((x) => value && x / value))),
  };
}

function rotate(a: Float64Array, b: Float64Array, tangent: number): void {
  const cosine = 1 / Math.sqrt(1 + tangent ** 2);
  const sine = cosine * tangent;
  for (let i = 0; i < a.length; i++) {
    const x = a[i]!;
    a[i] = cosine * x - sine * b[i]!;
    b[i] = sine * x + cosine * b[i]!;
  }
}
