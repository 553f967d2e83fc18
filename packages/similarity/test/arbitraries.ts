import fc from "fast-check";

export const SEED = 7;

const unit = fc.constantFrom("a", "b", "c", " ", " ", "cache ", "pools ", "pool ", "é", "缓", "存", "😀", "7", ".");
const text = (maxLength) => fc.string({ unit, maxLength, size: "max" });
const edit = fc.record({ at: fc.nat(), remove: fc.nat(6), insert: text(4) });

function applyEdits(original, edits) {
  return edits.reduce((edited, { at, remove, insert }) => {
    const place = at % (edited.length + 1);
    return edited.slice(0, place) + insert + edited.slice(place + remove);
  }, original);
}

/** Copies of one text, from untouched to unrecognisable: unrelated texts alone would never come near a threshold. */
export const editedCopies = (count) =>
  fc
    .tuple(text(120), fc.array(fc.array(edit, { maxLength: 25 }), { minLength: count, maxLength: count }))
    .map(([original, scripts]) => scripts.map((edits) => applyEdits(original, edits)));
