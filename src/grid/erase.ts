import { Placed, widen } from "./box-index.ts";
import { boxAround, offsetFrom, type Point, type Segment, shareAlong } from "./geometry.ts";

/** In ticks. Rounding keeps a point that was put on a slanting wall from lying exactly on it. */
export const ON_THE_LINE = 3;

export function eraserOf(strokes: readonly Segment[]): (segment: Segment) => Segment[] {
  const placed = new Placed(strokes, boxAround);
  return (segment) => erased(segment, placed);
}

/** What is left of a segment once the parts that lie under the strokes are gone: itself, if none does. */
export function erased(segment: Segment, strokes: Placed<Segment>): Segment[] {
  const near = strokes.within(widen(boxAround(segment), ON_THE_LINE));
  if (near.length === 0) return [segment];
  const along = (point: Point): number => shareAlong(segment, point);
  const cuts = near
    .filter((stroke) => inLine(segment, stroke) || inLine(stroke, segment))
    .map(({ from, to }) => (along(from) < along(to) ? { from, to } : { from: to, to: from }))
    .filter(({ from, to }) => along(from) < 1 && along(to) > 0)
    .sort((a, b) => along(a.from) - along(b.from));
  if (cuts.length === 0) return [segment];
  const left: Segment[] = [];
  let from = segment.from;
  for (const cut of cuts) {
    if (along(cut.from) > along(from)) left.push({ from, to: cut.from });
    if (along(cut.to) > along(from)) from = cut.to;
  }
  if (along(from) < 1) left.push({ from, to: segment.to });
  return left;
}

function inLine(line: Segment, { from, to }: Segment): boolean {
  return offsetFrom(line, from) <= ON_THE_LINE && offsetFrom(line, to) <= ON_THE_LINE;
}
