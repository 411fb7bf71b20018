import { parse } from 'acorn';
import { compat, faultOf, lacking } from './support.js';

const { builtins, classes, regular_expressions: patterns } = compat.javascript;

/** Each is used only after a test that it exists. */
const TESTED_FIRST = new Set([
  'requestFullscreen',
  'exitFullscreen',
  'startViewTransition',
  'Error.captureStackTrace',
]);

/** socket.io bundles these for its WebTransport link. A room asks for WebSocket alone, so they never run. */
const NEVER_REACHED = new Set(['WebTransport', 'TransformStream']);

const PAGE_OBJECTS = [
  'Blob',
  'CanvasRenderingContext2D',
  'Document',
  'Element',
  'HTMLElement',
  'HTMLInputElement',
];

/** A call does not say what it is made on, so a method counts only if nothing older has its name. */
const NEW_METHODS = new Map(
  [...Object.values(builtins), ...PAGE_OBJECTS.map((name) => compat.api[name])].flatMap(Object.entries),
);
for (const owner of [...Object.values(builtins), ...Object.values(compat.api)]) {
  for (const [name, feature] of Object.entries(owner))
    if (lacking(feature).length === 0) NEW_METHODS.delete(name);
}

function nodesOf(root) {
  const nodes = [root];
  for (const node of nodes) {
    for (const child of Object.values(node)) {
      if (Array.isArray(child)) for (const item of child) if (item) nodes.push(item);
      if (child?.type) nodes.push(child);
    }
  }
  return nodes;
}

function globalFaults(name) {
  const isMinified = name.length < 3;
  return isMinified || TESTED_FIRST.has(name) || NEVER_REACHED.has(name)
    ? []
    : faultOf(name, builtins[name] ?? compat.api[name]);
}

function calleeFaults(callee, ownMethods) {
  if (callee.type === 'Identifier') return globalFaults(callee.name);
  if (callee.type !== 'MemberExpression' || callee.computed) return [];
  const [owner, { name }] = [callee.object.name, callee.property];
  const known = builtins[owner]?.[name] ?? compat.api[owner]?.[`${name}_static`];
  if (known) return TESTED_FIRST.has(`${owner}.${name}`) ? [] : faultOf(`${owner}.${name}`, known);
  return ownMethods.has(name) || TESTED_FIRST.has(name) ? [] : faultOf(`.${name}()`, NEW_METHODS.get(name));
}

function nodeFaults(node, ownMethods) {
  if (node.type === 'StaticBlock') return faultOf('static {}', classes.static.initialization_blocks);
  if (!node.regex && !node.callee) return [];
  const pattern =
    node.regex?.pattern ?? (node.callee.name === 'RegExp' ? JSON.stringify(node.arguments) : '');
  if (/\(\?<[!=]/.test(pattern)) return faultOf('a lookbehind pattern', patterns.lookbehind_assertion);
  return node.callee ? calleeFaults(node.callee, ownMethods) : [];
}

/** What the scripts use that a browser at the floor lacks, by file. Syntax after 2022 throws. */
export function scriptFaults(files) {
  const parsed = Object.entries(files).map(([file, code]) => [
    file,
    nodesOf(parse(code, { ecmaVersion: 2022, sourceType: 'module' })),
  ]);
  const defined = (node) => (node.type === 'AssignmentExpression' ? node.left.property : node.key)?.name;
  const ownMethods = new Set(parsed.flatMap(([, nodes]) => nodes.map(defined)));
  return parsed.flatMap(([file, nodes]) =>
    [...new Set(nodes.flatMap((node) => nodeFaults(node, ownMethods)))].map((fault) =>
      [file, fault].join(': '),
    ),
  );
}
