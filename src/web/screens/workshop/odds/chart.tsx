import type { ReactNode } from "react";
import type { Bar, Chart, ChartRow } from "../../../../engine/odds/chart.ts";
import { Text } from "../../../ui/text.tsx";
import "./chart.css";

const MOST_STEPS = 6;

/** The multiples, along the axis, of the least of 1, 2, 5, 10, 20… that leaves room for their labels. */
function ticksOf({ from, to }: Chart["axis"]): number[] {
  const least = Math.max(1, (to - from) / MOST_STEPS);
  const decade = 10 ** Math.floor(Math.log10(least));
  const step = decade * ([1, 2, 5].find((each) => each * decade >= least) ?? 10);
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, at) => (first + at) * step);
}

const outline = ({ from, to, low, high }: Bar): string => `M${from} ${1 - low}H${to}V${1 - high}H${from}Z`;

/** One path for each shade, and not an element for each bar, which would hold up typing as the odds change. */
function Plot({ axis, row: { bars, mark } }: { axis: Chart["axis"]; row: ChartRow }): ReactNode {
  return (
    <svg viewBox={`${axis.from} 0 ${axis.to - axis.from} 1`} preserveAspectRatio="none" aria-hidden="true">
      {[...new Set(bars.map(({ shade }) => shade))].map((shade) => (
        <path
          key={shade}
          className={`workshop-shade-${shade}`}
          d={bars.flatMap((bar) => (bar.shade === shade ? outline(bar) : [])).join("")}
        />
      ))}
      {mark !== undefined && <line x1={mark} x2={mark} y2={1} />}
    </svg>
  );
}

export function OddsChart({ chart }: { chart: Chart }): ReactNode {
  const { title, caption, axis, rows, key } = chart;
  return (
    <figure className="workshop-chart">
      <figcaption>
        <h3>{title}</h3>
        <Text variant="small">{caption}</Text>
      </figcaption>
      {rows.map((row) => (
        <div key={row.name} className="workshop-chart-row">
          <p>
            <strong>{row.name}</strong> <small>{row.note}</small>
          </p>
          <Plot axis={axis} row={row} />
        </div>
      ))}
      <div className="workshop-axis" aria-hidden>
        {ticksOf(axis).map((tick) => (
          <span key={tick} style={{ left: `${(100 * (tick - axis.from)) / (axis.to - axis.from)}%` }}>
            {tick}
          </span>
        ))}
      </div>
      <ul className="workshop-key">
        {Object.entries(key).map(([shade, label]) => (
          <li key={shade} className={`workshop-shade-${shade}`}>
            {label}
          </li>
        ))}
      </ul>
    </figure>
  );
}
