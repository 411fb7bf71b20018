import { INK } from './palette.ts';

/** Pictures are SVG text, so that each costs the page one image and not an element a stroke. */
export type Art = string;

function path(d: string, paint: Readonly<Record<string, string | number | undefined>>): Art {
  const attributes = Object.entries(paint).map(([name, value]) =>
    value === undefined ? '' : ` ${name}="${value}"`,
  );
  return `<path d="${d}"${attributes.join('')}/>`;
}

/** A painted shape. */
export function shape(fill: string, d: string): Art {
  return path(d, { fill });
}

/** Paint with no outline. */
export function wash(fill: string, d: string): Art {
  return path(d, { fill, stroke: 'none' });
}

export function line(d: string, stroke?: string, width?: number, dashes?: string): Art {
  return path(d, { stroke, 'stroke-width': width, 'stroke-dasharray': dashes });
}

/** The path of a circle. */
export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0Z`;
}

/** The path of a rectangle with round corners. */
export function box(x: number, y: number, width: number, height: number, radius: number): string {
  const corner = (across: number, down: number): string =>
    `a${radius} ${radius} 0 0 1 ${across * radius} ${down * radius}`;
  const [wide, tall] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${wide}${corner(1, 1)}v${tall}${corner(-1, 1)}h${-wide}${corner(-1, -1)}v${-tall}${corner(1, -1)}Z`;
}

/** Strokes of a picture, back to front. */
export function layers(...parts: (Art | null | undefined | false)[]): Art {
  return parts.filter(Boolean).join('');
}

/** `attributes` is SVG text, such as `opacity="0.5"`. */
export function group(attributes: string, ...parts: Art[]): Art {
  return `<g ${attributes}>${parts.join('')}</g>`;
}

/** Puts one drawing inside another. */
export function at(x: number, y: number, scale: number, drawing: Art = ''): Art {
  return group(`transform="translate(${x} ${y}) scale(${scale})"`, drawing);
}

export function tilted(degrees: number, drawing: Art): Art {
  return group(`transform="rotate(${degrees})"`, drawing);
}

/** Fills `area` with a small drawing, over and over. `id` must be unique in its picture. */
export function tiled(id: string, width: number, height: number, tile: Art, area: string, degrees = 0): Art {
  return `<pattern id="${id}" width="${width}" height="${height}" patternUnits="userSpaceOnUse" patternTransform="rotate(${degrees})">${tile}</pattern>${wash(`url(#${id})`, area)}`;
}

/** The path of water that fills a sheet of this width, from a wavy surface down. */
export function swell(level: number, width: number, wave = 10): string {
  return `M${-wave} ${level}q${wave / 2} ${-wave / 2} ${wave} 0${`t${wave} 0`.repeat(width / wave + 1)}v300H${-wave}Z`;
}

/** For printing without colour: paint becomes white paper inside a black line, and ink stays solid. */
export const IN_BLACK: Art = `<style>path{stroke:#000}[fill]:not([fill=none]):not([fill="${INK}"]){fill:#fff}[stroke=none]{stroke-width:.6}</style>`;

/** The address of a picture that is drawn with one round-cornered ink line. `bleed` is room for that line. */
export function pictureOf(art: Art, width: number, height: number, bleed = 0): string {
  const [wide, tall] = [width + 2 * bleed, height + 2 * bleed];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${wide}" height="${tall}" viewBox="${-bleed} ${-bleed} ${wide} ${tall}" fill="none" stroke="${INK}" stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round">${art}</svg>`;
  return `data:image/svg+xml,${svg.replaceAll('#', '%23')}`;
}
