/**
 * The fullest rendering that fits: everything, at the first width that allows it. Failing that, at the last width,
 * as many of the items as there is room for. Nothing, if there is no room even for none.
 */
export function fullest<Rendering>(
  widths: readonly number[],
  items: number,
  render: (width: number, items: number) => Rendering,
  fits: (rendering: Rendering) => boolean,
): Rendering | undefined {
  let best: Rendering | undefined;
  // Halving keeps the renderings few: a hook runs this cold.
  for (let [low, high] = [0, items]; low <= high; ) {
    const count = Math.ceil((low + high) / 2);
    const rendering = render(widths.at(-1) ?? 0, count);
    if (!fits(rendering)) high = count - 1;
    else if (count < items) [best, low] = [rendering, count + 1];
    else return widths.map((width) => render(width, items)).find(fits);
  }
  return best;
}
