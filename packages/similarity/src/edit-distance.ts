/** Rows of the table that one 32-bit word holds. */
const BLOCK = 32;
/** For each UTF-16 unit, the rows of the current block that hold it. All zero between blocks. */
const rowsHolding = new Int32Array(0x10000);
/** Along the last finished row, how much each cell exceeds the one to its left: -1, 0 or 1. */
let steps = new Int8Array(0);

/**
 * The Levenshtein distance in UTF-16 units, or `Infinity` when it is over `limit`. The work grows with the smaller of
 * the two, so close texts and low limits are cheap however long the texts are.
 */
export function editDistance(a: string, b: string, limit: number): number {
  const shorter = Math.min(a.length, b.length);
  let start = 0;
  while (start < shorter && a.charCodeAt(start) === b.charCodeAt(start)) start++;
  let end = 0;
  while (end < shorter - start && a.charCodeAt(a.length - 1 - end) === b.charCodeAt(b.length - 1 - end)) end++;
  const rows = a.slice(start, a.length - end);
  const columns = b.slice(start, b.length - end);

  // A narrow band is quick to fail, and spares near-identical texts the wide one.
  const fewest = Math.abs(a.length - b.length);
  for (let band = fewest + BLOCK / 2; band * 2 < limit; band *= 4) {
    const distance = bandedDistance(rows, columns, band);
    if (distance <= band) return distance;
  }
  return fewest > limit ? Infinity : bandedDistance(rows, columns, limit);
}

/** Myers' bit-parallel algorithm, on only those columns from which the corner is still within the limit (Ukkonen). */
function bandedDistance(rows: string, columns: string, limit: number): number {
  if (steps.length < columns.length) steps = new Int8Array(columns.length);
  steps.fill(1, 0, columns.length);
  const skew = columns.length - rows.length;
  let first = 0;
  let last = Math.min(columns.length, Math.floor((limit + skew) / 2));
  let firstCell = 0;
  let lastCell = last;

  for (let top = 0; top < rows.length; top += BLOCK) {
    const bottom = Math.min(rows.length, top + BLOCK);
    last = Math.min(columns.length, last + bottom - top);
    firstCell += bottom - top;
    lastCell = firstCell + advanceBlock(rows, top, bottom, columns, first, last);

    const diagonal = bottom + skew;
    while (first <= last && firstCell + Math.abs(diagonal - first) > limit) firstCell += steps[first++] ?? 0;
    if (first > last) return Infinity;
    while (lastCell + Math.abs(diagonal - last) > limit) {
      lastCell -= steps[--last] ?? 0;
      steps[last] = 1;
    }
  }
  return lastCell;
}

/** Moves `steps` from row `top` down to row `bottom` in columns `first` to `last`, and returns their sum. */
function advanceBlock(rows: string, top: number, bottom: number, columns: string, first: number, last: number): number {
  for (let row = top; row < bottom; row++) {
    const unit = rows.charCodeAt(row);
    rowsHolding[unit] = (rowsHolding[unit] ?? 0) | (1 << (row - top));
  }
  const lastBit = bottom - top - 1;
  const row = steps;
  let risesDown = -1;
  let fallsDown = 0;
  let sum = 0;
  for (let column = first; column < last; column++) {
    const above = row[column] ?? 0;
    const fallsAbove = above >>> 31;
    const equal = (rowsHolding[columns.charCodeAt(column)] ?? 0) | fallsDown | fallsAbove;
    const sameAsDiagonal = (((equal & risesDown) + risesDown) ^ risesDown) | equal;
    const risesAcross = fallsDown | ~(sameAsDiagonal | risesDown);
    const fallsAcross = risesDown & sameAsDiagonal;
    const step = ((risesAcross >>> lastBit) & 1) - ((fallsAcross >>> lastBit) & 1);
    row[column] = step;
    sum += step;
    const risesShifted = (risesAcross << 1) | ((above + 1) >> 1);
    risesDown = (fallsAcross << 1) | fallsAbove | ~(sameAsDiagonal | risesShifted);
    fallsDown = risesShifted & sameAsDiagonal;
  }
  for (let index = top; index < bottom; index++) rowsHolding[rows.charCodeAt(index)] = 0;
  return sum;
}
