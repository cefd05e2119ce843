import { boundsBetween } from "../../grid/bounds.ts";
import { widen } from "../../grid/box-index.ts";
import type { Point } from "../../grid/geometry.ts";
import { type Camera, filling, fitting, keeping, panned, type Size, toMap, zoomed } from "./camera.ts";
import type { BoardCue, Drawing, Overlay, Token } from "./drawing.ts";
import { paintOverlays } from "./paint/overlays.ts";
import { middleOf } from "./paint/pen.ts";
import { paintTokens } from "./paint/tokens.ts";
import { PALETTES, type Palette } from "./palette.ts";
import { penOn, Scenery } from "./scenery.ts";
import { Show, withStart } from "./show.ts";
import { surveyOf } from "./survey.ts";

/** Pixels to a square that a thumb can hit. */
const THUMB_SCALE = 36;
/** Under this, tokens that stand side by side hide each other. */
const LEGIBLE_SCALE = 13;
const OVERVIEW_SCALE = 26;
const NEARBY_SQUARES = 7;
const ZOOM_SETTLES_MS = 120;
/** About 300 dots to the inch. */
const PAPER_DENSITY = 3;

export interface Sight {
  drawing: Drawing;
  palette: Palette;
  sketch: readonly Overlay[];
  /** The token to keep in view. */
  follow: string | undefined;
  overview: boolean;
  /** The pixels at the top that buttons lie over. */
  headroom: number;
}

/** A canvas with a camera on it. It paints at most once a frame, and only when something has changed. */
export class Surface {
  camera: Camera = { x: 0, y: 0, scale: 1 };
  /** What the gesture in hand looks like. */
  gesture: { overlays: readonly Overlay[]; carried?: Token } = { overlays: [] };
  cursor: readonly Overlay[] = [];
  readonly canvas: HTMLCanvasElement;
  #sight: Sight;
  #view: Size = { width: 0, height: 0 };
  /** The camera frames the map by itself until someone moves it. */
  #framing: "opening" | "whole" | "free" = "opening";
  #followed = "";
  #tokensBefore: readonly Token[] = [];
  #zoomedAt = 0;
  #sheetScale = 0;
  #frame = 0;
  readonly #scenery = new Scenery(() => this.repaint());
  readonly #show = new Show();

  constructor(canvas: HTMLCanvasElement, sight: Sight) {
    this.canvas = canvas;
    this.#sight = sight;
  }

  get drawing(): Drawing {
    return this.#sight.drawing;
  }

  look(sight: Sight): void {
    const [before, now] = [this.drawing.ground, sight.drawing.ground];
    if (before.width !== now.width || before.height !== now.height) this.#framing = "opening";
    this.#tokensBefore = this.drawing.tokens;
    this.#sight = sight;
    this.repaint();
  }

  play(cues: readonly BoardCue[]): void {
    const whole = cues.map((cue) => withStart(cue, this.#tokensBefore));
    this.#show.add(whole, performance.now(), matchMedia("(prefers-reduced-motion: reduce)").matches);
    this.repaint();
  }

  /** Takes the canvas's size from the page, and paints at once, since resizing has blanked it. */
  measure(): void {
    this.#view = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    this.canvas.width = Math.round(this.#view.width * this.#density);
    this.canvas.height = Math.round(this.#view.height * this.#density);
    this.#paint();
  }

  pointAt(onScreen: Point): Point {
    return toMap(this.camera, this.#view, onScreen);
  }

  pan(by: Point): void {
    this.#steer(panned(this.camera, by, this.drawing.ground));
  }

  zoom(factor: number, pivot: Point = [this.#view.width / 2, this.#view.height / 2]): void {
    this.#zoomedAt = performance.now();
    this.#steer(zoomed(this.camera, factor, pivot, this.#view, this.drawing.ground));
  }

  /** Moves no more than it must for a point to be well in view. */
  bringIntoView(point: Point): void {
    const camera = keeping(this.camera, point, this.#view, 0.9);
    if (camera.x !== this.camera.x || camera.y !== this.camera.y) this.#steer(camera);
  }

  frame(framing: "opening" | "whole"): void {
    this.#framing = framing;
    this.repaint();
  }

  repaint(): void {
    this.#frame ||= requestAnimationFrame(() => this.#paint());
  }

  close(): void {
    cancelAnimationFrame(this.#frame);
    this.#scenery.close();
  }

  get #density(): number {
    return this.#sight.palette === PALETTES.paper ? PAPER_DENSITY : Math.min(devicePixelRatio, 2);
  }

  #steer(camera: Camera): void {
    this.camera = camera;
    this.#framing = "free";
    this.repaint();
  }

  #aim(tokens: readonly Token[]): void {
    const followed = tokens.find(({ name }) => name === this.#sight.follow);
    const centre = followed && middleOf(followed.at, followed.size);
    const survey = surveyOf(this.drawing.ground);
    if (this.#framing !== "free") this.camera = fitting(survey.shown, this.#view, this.#sight.headroom);
    const [least, scale] = this.#sight.overview ? [LEGIBLE_SCALE, OVERVIEW_SCALE] : [THUMB_SCALE, THUMB_SCALE];
    if (centre && this.#framing === "opening" && this.camera.scale < least) {
      const square: Point = [Math.floor(centre[0]), Math.floor(centre[1])];
      const nearby = fitting(survey.shownIn(widen(boundsBetween(square, square), NEARBY_SQUARES)), this.#view);
      this.camera = keeping({ ...nearby, scale }, centre, this.#view, 0.6);
      if (this.#sight.overview) this.camera = filling(this.camera, this.#view, this.drawing.ground);
    } else if (centre && this.#framing === "free" && String(centre) !== this.#followed) {
      this.camera = keeping(this.camera, centre, this.#view, 0.5);
    }
    this.#followed = String(centre);
  }

  #paint(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { canvas } = this;
    const context = canvas.getContext("2d", { alpha: false });
    if (!context || canvas.width === 0 || canvas.height === 0) return;
    const { drawing, palette, sketch } = this.#sight;
    const now = performance.now();
    const isShowing = this.#show.advance(now);
    const tokens = this.#show.tokensAt(drawing.tokens, now);
    this.#aim(tokens);

    const density = this.#density;
    const scale = this.camera.scale * density;
    const origin: Point = [
      Math.round(canvas.width / 2 - this.camera.x * scale),
      Math.round(canvas.height / 2 - this.camera.y * scale),
    ];
    const stretch = scale / this.#sheetScale;
    if (now - this.#zoomedAt > ZOOM_SETTLES_MS || stretch < 0.6 || stretch > 2) this.#sheetScale = scale;
    this.#scenery.copyTo(context, drawing, palette, { origin, scale, density }, this.#sheetScale);

    const pen = penOn(context, palette, { origin, scale, density });
    this.#show.paintBursts(pen, now);
    paintOverlays(pen, [...sketch, ...this.gesture.overlays, ...this.cursor]);
    paintTokens(pen, tokens);
    context.globalAlpha = 0.7;
    if (this.gesture.carried) paintTokens(pen, [this.gesture.carried], tokens);
    context.globalAlpha = 1;
    this.#show.paintMarks(pen, tokens, now);
    canvas.toggleAttribute("data-loading", this.#scenery.isLoading);
    // Where square [0, 0] is and how wide, for whatever drives the board from outside.
    canvas.dataset.view = [origin[0] / density, origin[1] / density, this.camera.scale].join(" ");
    if (isShowing || this.#sheetScale !== scale) this.repaint();
  }
}
