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
  const whole = widths.find((width) => fits(render(width, items)));
  if (whole !== undefined) return render(whole, items);
  let best: Rendering | undefined;
  for (let count = 0; count < items; count++) {
    const rendering = render(widths.at(-1) ?? 0, count);
    if (!fits(rendering)) break;
    best = rendering;
  }
  return best;
}
