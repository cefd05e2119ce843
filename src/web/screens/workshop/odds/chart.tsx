import { axisX, type PlotOptions, plot, rect, ruleX } from "@observablehq/plot";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Chart, ChartRow, Shade } from "../../../../engine/odds/chart.ts";
import { Text } from "../../../ui/text.tsx";

const ROW_HEIGHT = 34;
const AXIS_HEIGHT = 20;
const MARGIN = 10;
const PIXELS_PER_TICK = 40;

function rowOptions({ bars, mark }: ChartRow): PlotOptions {
  const shades = [...new Set<Shade>(bars.map(({ shade }) => shade))];
  return {
    height: ROW_HEIGHT,
    marks: [
      shades.map((shade) =>
        rect(
          bars.filter((bar) => bar.shade === shade),
          { x1: "from", x2: "to", y1: "low", y2: "high", className: `workshop-shade-${shade}` },
        ),
      ),
      ruleX(mark === undefined ? [] : [mark], { strokeWidth: 2 }),
    ],
  };
}

/** The rows, and then their axis. */
function drawing({ rows, axis }: Chart, at: number, width: number): Element {
  const row = rows[at];
  const svg = plot({
    width,
    margin: 0,
    marginLeft: MARGIN,
    marginRight: MARGIN,
    x: { domain: [axis.from, axis.to], axis: null },
    y: { domain: [0, 1], axis: null },
    ...(row
      ? rowOptions(row)
      : {
          height: AXIS_HEIGHT,
          marginBottom: AXIS_HEIGHT - 1,
          marks: [axisX({ tickSpacing: PIXELS_PER_TICK, tickSize: 4 })],
        }),
  });
  // The content policy forbids Plot's inline style, which does nothing until it is on the page.
  svg.querySelector("style")?.remove();
  return svg;
}

/** Each row is drawn in a task of its own, so that no party is large enough to hold up typing. */
export function OddsChart({ chart }: { chart: Chart }): ReactNode {
  const figure = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(0);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    const axis = figure.current?.querySelector(".workshop-axis");
    if (axis) observer.observe(axis);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const slots = [...(figure.current?.querySelectorAll<HTMLElement>("[data-plot]") ?? [])];
    let timer: ReturnType<typeof setTimeout>;
    function draw(at: number): void {
      const slot = slots[at];
      if (!slot || width === 0) return;
      slot.replaceChildren(drawing(chart, at, width));
      slot.dataset.plot = "drawn";
      timer = setTimeout(draw, 0, at + 1);
    }
    for (const slot of slots) slot.dataset.plot = "stale";
    timer = setTimeout(draw, 0, 0);
    return () => clearTimeout(timer);
  }, [chart, width]);

  return (
    <figure ref={figure} className="workshop-chart">
      <figcaption>
        <h3>{chart.title}</h3>
        <Text variant="small">{chart.caption}</Text>
      </figcaption>
      {chart.rows.map(({ name, note }) => (
        <div key={name} className="workshop-chart-row">
          <p>
            <strong>{name}</strong> <small>{note}</small>
          </p>
          <div data-plot aria-hidden />
        </div>
      ))}
      <div className="workshop-chart-row" aria-hidden>
        <div data-plot className="workshop-axis" />
      </div>
      <ul className="workshop-key">
        {Object.entries(chart.key).map(([shade, label]) => (
          <li key={shade} className={`workshop-shade-${shade}`}>
            {label}
          </li>
        ))}
      </ul>
    </figure>
  );
}
