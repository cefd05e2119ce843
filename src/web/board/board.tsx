import { LocateFixed, Maximize, Minus, Plus } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import { IconButton } from "../ui/button.tsx";
import { classNames } from "../ui/class-names.ts";
import { Spinner } from "../ui/spinner.tsx";
import { useTheme } from "../ui/theme.ts";
import { VisuallyHidden } from "../ui/visually-hidden.tsx";
import "./board.css";
import type { BoardCue, Drawing, Overlay } from "./drawing.ts";
import type { Handlers } from "./gestures.ts";
import { KEY_HELP, listenToKeys, ZOOM_STEP } from "./keys.ts";
import { PALETTES } from "./palette.ts";
import { listenToPointers } from "./pointers.ts";
import { Surface } from "./surface.ts";

const BUTTONS_HEIGHT = 30;

interface BoardProps extends Handlers {
  label: string;
  drawing: Drawing;
  /** A few overlays that change often, such as a route. They are painted at every frame. */
  sketch?: readonly Overlay[] | undefined;
  /** Each new list is played once. */
  cues?: readonly BoardCue[] | undefined;
  /** The name of a token to keep in view. */
  follow?: string | undefined;
  /** It stays on the whole map while tokens can be told apart there, and otherwise follows from further off. */
  overview?: boolean;
  /** For printing: ink on white whatever the theme, in the map's own proportions, and with nothing to press. */
  paper?: boolean;
  className?: string;
  /** Laid over the foot of the map. */
  children?: ReactNode;
}

/** A map that draws what it is told and reports gestures. It knows no rules. Its height comes from `--board-height`. */
export function Board(props: BoardProps): ReactNode {
  const {
    label,
    drawing,
    sketch = [],
    cues,
    follow,
    overview = false,
    paper = false,
    tool,
    className,
    children,
  } = props;
  const theme = useTheme();
  const helpId = useId();
  const [announcement, announce] = useState("");
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<Surface>(undefined);
  const sight = {
    drawing,
    sketch,
    follow,
    overview,
    headroom: paper ? 0 : BUTTONS_HEIGHT,
    palette: PALETTES[paper ? "paper" : theme],
  };
  const latest = useRef({ props, sight });

  useLayoutEffect(() => {
    latest.current = { props, sight };
    surface.current?.look(sight);
  });

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const opened = new Surface(canvas.current, latest.current.sight);
    surface.current = opened;
    const closing = new AbortController();
    const { signal } = closing;
    const handlers = (): Handlers => latest.current.props;
    if (!paper) listenToPointers(opened, handlers, signal);
    if (!paper) listenToKeys(opened, handlers, announce, signal);
    const paintIn = (palette = latest.current.sight.palette): void => {
      opened.look({ ...latest.current.sight, palette });
      opened.measure();
    };
    addEventListener("beforeprint", () => paintIn(PALETTES[paper ? "paper" : "light"]), { signal });
    addEventListener("afterprint", () => paintIn(), { signal });
    const resizing = new ResizeObserver(() => opened.measure());
    resizing.observe(canvas.current);
    return () => {
      closing.abort();
      resizing.disconnect();
      opened.close();
    };
  }, [paper]);

  useLayoutEffect(() => {
    if (cues) surface.current?.play(cues);
  }, [cues]);

  const { width, height } = drawing.ground;
  if (paper) {
    return (
      <div className={classNames("board", className)} data-paper style={{ aspectRatio: width / height }}>
        <canvas ref={canvas} role="img" aria-label={label} />
      </div>
    );
  }
  return (
    <div className={classNames("board", className)} data-tool={tool?.kind}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a screen reader must pass the arrow keys on */}
      <canvas ref={canvas} role="application" tabIndex={0} aria-label={label} aria-describedby={helpId} />
      <div className="board-loading" aria-hidden data-screen-only>
        <Spinner /> Loading the picture…
      </div>
      <div className="board-buttons" data-screen-only>
        <IconButton size="small" icon={Plus} label="Zoom in" onClick={() => surface.current?.zoom(ZOOM_STEP)} />
        <IconButton size="small" icon={Minus} label="Zoom out" onClick={() => surface.current?.zoom(1 / ZOOM_STEP)} />
        <IconButton
          size="small"
          icon={Maximize}
          label="Show the whole map"
          onClick={() => surface.current?.frame("whole")}
        />
        {follow && (
          <IconButton
            size="small"
            icon={LocateFixed}
            label={`Find ${follow}`}
            onClick={() => surface.current?.frame("opening")}
          />
        )}
      </div>
      {children && <div className="board-foot">{children}</div>}
      <VisuallyHidden id={helpId}>{KEY_HELP}</VisuallyHidden>
      <VisuallyHidden>
        <span role="status">{announcement}</span>
      </VisuallyHidden>
    </div>
  );
}
