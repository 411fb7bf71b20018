import { createElement, Fragment, type ReactNode } from 'react';

/** A painted shape. */
export function shape(fill: string, d: string): ReactNode {
  return <path d={d} fill={fill} />;
}

/** Paint with no outline. */
export function wash(fill: string, d: string): ReactNode {
  return <path d={d} fill={fill} stroke="none" />;
}

export function line(d: string, stroke?: string, width?: number): ReactNode {
  return <path d={d} stroke={stroke} strokeWidth={width} />;
}

/** The path of a circle. */
export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0Z`;
}

/** Strokes of a picture, back to front. */
export function layers(...parts: ReactNode[]): ReactNode {
  return createElement(Fragment, null, ...parts);
}

/** Puts one drawing inside another. */
export function at(x: number, y: number, scale: number, drawing: ReactNode): ReactNode {
  return <g transform={`translate(${x} ${y}) scale(${scale})`}>{drawing}</g>;
}

export function tilted(degrees: number, drawing: ReactNode): ReactNode {
  return <g transform={`rotate(${degrees})`}>{drawing}</g>;
}

/** The path of water that fills a sheet of this width, from a wavy surface down. */
export function swell(level: number, width: number, wave = 10): string {
  return `M${-wave} ${level}q${wave / 2} ${-wave / 2} ${wave} 0${`t${wave} 0`.repeat(width / wave + 1)}v300H${-wave}Z`;
}
