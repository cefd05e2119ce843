/** What a bar means, from best to worst. A screen picks the colours. */
export type Shade = "safe" | "waiting" | "working" | "harm" | "down";

/** It spans `from` to `to` along the axis, and `low` to `high` of its row's height, from 0 to 1. */
export interface Bar {
  from: number;
  to: number;
  low: number;
  high: number;
  shade: Shade;
}

export interface ChartRow {
  name: string;
  /** What the row comes to, in a few words. */
  note: string;
  bars: Bar[];
  /** Where a line is drawn across it, such as at full health. */
  mark?: number;
}

/** One row for each character, all on one axis. */
export interface Chart {
  title: string;
  caption: string;
  axis: { from: number; to: number };
  key: Partial<Record<Shade, string>>;
  rows: ChartRow[];
}
