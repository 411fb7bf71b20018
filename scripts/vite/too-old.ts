import type { Plugin } from 'vite';
import { FLOOR } from '../browsers/floor.js';
import { editPage } from './edit-page.ts';

const NEEDED = `Chrome ${FLOOR.chrome}, Safari ${FLOOR.safari}, Firefox ${FLOOR.firefox}`;

/** The app's own words cannot load in such a browser, so both languages are here. */
const SENTENCES = [
  `This browser is too old for Uncertain Waters. It needs one of these, or newer: ${NEEDED}.`,
  `Masyadong luma ang browser na ito para sa Uncertain Waters. Kailangan ng isa sa mga ito, o mas bago: ${NEEDED}.`,
];

/** In the oldest syntax. It tests for the newest things that the app cannot do without. */
const SCRIPT = `if (!(window.structuredClone && window.HTMLDialogElement && Object.hasOwn && [].at)) {
  document.body.innerHTML = ${JSON.stringify(SENTENCES.map((text) => `<p style="margin:1em;font-size:1.3em">${text}</p>`).join(''))};
}`;

/** Gives an older browser a sentence in place of a blank page. With no root element, the app does not start. */
export function tooOld(): Plugin {
  return editPage('too-old', (html) => {
    const end = html.lastIndexOf('</noscript>') + '</noscript>'.length;
    return `${html.slice(0, end)}\n    <script>${SCRIPT}</script>${html.slice(end)}`;
  });
}
