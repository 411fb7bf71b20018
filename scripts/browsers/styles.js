import { parse } from 'postcss';
import { compat, faultOf } from './support.js';

const { properties, selectors, types, 'at-rules': atRules } = compat.css;

/** A browser that ignores one of these loses only polish. */
const OPTIONAL = new Set([
  '-webkit-tap-highlight-color',
  '-webkit-text-size-adjust',
  'accent-color',
  'break-after',
  'break-before',
  'cursor',
  'field-sizing',
  'forced-color-adjust',
  'overscroll-behavior',
  'page',
  'resize',
  'scrollbar-width',
  'size',
  'text-wrap',
  'zoom',
]);

const UNITS = [
  [/\d[dsl]v(?:h|w|min|max)\b/, types.length.viewport_percentage_units_dynamic],
  [/\dcq(?:w|h|i|b|min|max)\b/, types.length.container_query_length_units],
  [/\dr?lh\b/, types.length.lh],
];

const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

function valueFaults({ prop, value }) {
  const bare = value.replace(/url\([^)]*\)|"[^"]*"|'[^']*'|--[\w-]+/g, '');
  return [
    ...UNITS.flatMap(([unit, feature]) => (unit.test(bare) ? faultOf(`${prop}: ${value}`, feature) : [])),
    ...namesIn(bare, /([a-z-]+)\(/g).flatMap((name) =>
      faultOf(`${name}()`, types[name] ?? types.color[name]),
    ),
    ...namesIn(bare, /([a-z-]+)(?![(\w-])/g).flatMap((word) =>
      faultOf(`${prop}: ${word}`, properties[prop]?.[word]),
    ),
  ];
}

function declarationFaults(declaration) {
  const { prop, parent } = declaration;
  if (OPTIONAL.has(prop) || parent.name === 'font-face') return [];
  const prefixes = ['-webkit-', '-moz-'].filter((prefix) =>
    parent.some((other) => other.prop === prefix + prop),
  );
  const hasFallback =
    prefixes.length > 0 || parent.some((other) => other.prop === prop && valueFaults(other).length === 0);
  return [...faultOf(prop, properties[prop], prefixes), ...(hasFallback ? [] : valueFaults(declaration))];
}

function ruleFaults({ selector, parent }) {
  return [
    ...(parent.type === 'rule' ? faultOf('nesting', selectors.nesting) : []),
    ...namesIn(selector, /:([a-z][a-z-]*)/g).flatMap((name) => faultOf(`:${name}`, selectors[name])),
  ];
}

function atRuleFaults({ name, params }) {
  if (name === 'page') return [];
  if (name !== 'media') return faultOf(`@${name}`, atRules[name]);
  return [
    ...(/[<>]/.test(params) ? faultOf(`@media ${params}`, atRules.media.range_syntax) : []),
    ...(/\bor\b|not\s*\(/.test(params) ? faultOf(`@media ${params}`, atRules.media.or_syntax) : []),
  ];
}

/** What a style sheet uses that a browser at the floor lacks, with no fallback beside it. */
export function styleFaults(css) {
  const checks = { decl: declarationFaults, rule: ruleFaults, atrule: atRuleFaults };
  const faults = [];
  parse(css).walk((node) => void faults.push(...(checks[node.type]?.(node) ?? [])));
  return [...new Set(faults)];
}
