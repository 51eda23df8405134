import { COLUMNS, ROWS } from '../round';
import { GLOW, paintAtlas, SPARK, type Pictures } from './atlas';
import { Sparks } from './sparks';

const MAX_PIXEL_RATIO = 2;
const COLUMN_COLOURS = ['#1d1252', '#170e45'] as const;
/** A tab that comes back into view goes on from where it was. */
const LONGEST_FRAME_MS = 100;

interface Tween {
  durationMs: number;
  elapsedMs: number;
  update?: (progress: number) => void;
  done: () => void;
}

/** The canvas: one sprite for each cell, reused for ever, and a loop that runs only while needed. */
export class Scene {
  readonly sprites = Array.from({ length: COLUMNS * ROWS }, (_, pos) => ({
    column: Math.floor(pos / ROWS),
    row: pos % ROWS,
    frame: 0,
    /** In rows below its own. */
    offset: 0,
    scale: 1,
    alpha: 1,
    glow: 0,
  }));
  readonly sparks = new Sparks();
  speed = 1;

  private surface?: { pen: CanvasRenderingContext2D; atlas: HTMLCanvasElement };
  private tween?: Tween;
  private scheduled = false;
  private hasChanged = false;
  private lastFrameAt?: number;

  /** Draws on `canvas` until the returned function is called. */
  attach(canvas: HTMLCanvasElement, pictures: Pictures) {
    const observer = new ResizeObserver(() => {
      const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
      const size = Math.round((canvas.clientWidth * ratio) / COLUMNS);
      // An opaque canvas is copied to the screen, and nothing behind it has to be drawn.
      const pen = canvas.getContext('2d', { alpha: false });
      if (!pen || size === 0) return;
      canvas.width = size * COLUMNS;
      canvas.height = size * ROWS;
      this.surface = { pen, atlas: paintAtlas(pictures, size) };
      this.draw();
    });
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      this.surface = undefined;
    };
  }

  /** Calls `update` on each frame with a progress that ends at 1. */
  animate(durationMs: number, update?: Tween['update']) {
    this.finish();
    update?.(0);
    return new Promise<void>((done) => {
      this.tween = { durationMs, elapsedMs: 0, update, done };
      this.schedule();
    });
  }

  /** Jumps to the end of what is being animated. */
  finish() {
    const { tween } = this;
    this.tween = undefined;
    this.step(tween, 1);
    tween?.done();
  }

  /** Shows the sprites as they now are. */
  wake() {
    this.hasChanged = true;
    this.schedule();
  }

  private step(tween: Tween | undefined, progress: number) {
    if (!tween?.update) return;
    tween.update(progress);
    this.hasChanged = true;
  }

  private schedule() {
    if (!this.scheduled) requestAnimationFrame(this.tick);
    this.scheduled = true;
  }

  private readonly tick = (now: number) => {
    const elapsedMs = Math.min(now - (this.lastFrameAt ?? now), LONGEST_FRAME_MS) * this.speed;
    const { tween } = this;
    if (tween) {
      tween.elapsedMs += elapsedMs;
      if (tween.elapsedMs >= tween.durationMs) this.finish();
      else this.step(tween, tween.elapsedMs / tween.durationMs);
    }
    const hasSparks = this.sparks.advance(elapsedMs);
    // A pause in the show only counts time.
    if (this.hasChanged || hasSparks) this.draw();
    this.hasChanged = this.scheduled = false;
    const moving = hasSparks || tween !== undefined;
    this.lastFrameAt = moving ? now : undefined;
    if (moving) this.schedule();
  };

  private draw() {
    if (!this.surface) return;
    const { pen, atlas } = this.surface;
    pen.globalAlpha = 1;
    for (let column = 0; column < COLUMNS; column++) {
      pen.fillStyle = COLUMN_COLOURS[column % 2 ? 1 : 0];
      pen.fillRect(column * atlas.height, 0, atlas.height, pen.canvas.height);
    }
    for (const { column, row, frame, offset, scale, alpha, glow } of this.sprites) {
      this.stamp(GLOW, column + 0.5, row + offset + 0.5, 1.35, glow);
      this.stamp(frame, column + 0.5, row + offset + 0.5, scale, alpha);
    }
    for (const { x, y, life } of this.sparks.pool) this.stamp(SPARK, x, y, 0.12 + life / 4, life);
  }

  private stamp(frame: number, x: number, y: number, scale: number, alpha: number) {
    if (!this.surface || alpha <= 0 || scale <= 0) return;
    const { pen, atlas } = this.surface;
    const size = atlas.height;
    const side = size * scale;
    // Whole pixels keep a sprite sharp, and let it be copied without resampling.
    const left = Math.round(x * size - side / 2);
    const top = Math.round(y * size - side / 2);
    pen.globalAlpha = alpha;
    pen.drawImage(atlas, frame * size, 0, size, size, left, top, side, side);
  }
}
