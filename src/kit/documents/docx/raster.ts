/** Lines on white, as a PNG. Node has no canvas, and not every word processor draws SVG. */

import { zlibSync } from 'fflate';
import type { Point } from '../trend.ts';

export interface Stroke {
  readonly points: readonly Point[];
  /** #rrggbb */
  readonly colour: string;
  readonly width: number;
}

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** 8 bits a channel, RGB, and the standard compression, filtering and row order. */
const RGB_HEADER = [8, 2, 0, 0, 0];

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);
}

function crc32(bytes: readonly number[]): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
  }
  return ~crc;
}

function chunk(type: string, data: Iterable<number>): number[] {
  const body = [...new TextEncoder().encode(type), ...data];
  return [...bigEndian(body.length - type.length), ...body, ...bigEndian(crc32(body))];
}

function distanceToSegment([x, y]: Point, [fromX, fromY]: Point, [toX, toY]: Point): number {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const along = Math.min(1, Math.max(0, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1)));
  return Math.sqrt((x - fromX - along * dx) ** 2 + (y - fromY - along * dy) ** 2);
}

function between(a: number, b: number, margin: number, limit: number): [number, number] {
  return [
    Math.max(0, Math.floor(Math.min(a, b) - margin)),
    Math.min(limit - 1, Math.ceil(Math.max(a, b) + margin)),
  ];
}

export function strokesPng(strokes: readonly Stroke[], width: number, height: number): Uint8Array {
  // Each row begins with a byte that names its filter, where 0 is none.
  const stride = 1 + 3 * width;
  const rows = new Uint8Array(stride * height).fill(0xff);
  for (let y = 0; y < height; y++) rows[y * stride] = 0;

  function drawSegment(from: Point, to: Point, rgb: readonly number[], radius: number): void {
    const [left, right] = between(from[0], to[0], radius, width);
    const [top, bottom] = between(from[1], to[1], radius, height);
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const cover = Math.min(1, radius + 0.5 - distanceToSegment([x, y], from, to));
        const at = y * stride + 1 + 3 * x;
        if (cover > 0)
          rgb.forEach(
            (value, channel) =>
              (rows[at + channel] = value * cover + (rows[at + channel] ?? 0) * (1 - cover)),
          );
      }
    }
  }

  for (const { points, colour, width: thickness } of strokes) {
    const rgb = bigEndian(Number.parseInt(colour.slice(1), 16)).slice(1);
    points.forEach((to, at) => drawSegment(points[at - 1] ?? to, to, rgb, thickness / 2));
  }
  const header = chunk('IHDR', [...bigEndian(width), ...bigEndian(height), ...RGB_HEADER]);
  return Uint8Array.from([
    ...SIGNATURE,
    ...header,
    ...chunk('IDAT', zlibSync(rows, { level: 4 })),
    ...chunk('IEND', []),
  ]);
}
