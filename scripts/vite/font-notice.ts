import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const FONT = '@fontsource/atkinson-hyperlegible-next';

/** Vite lists the licences of bundled modules only, and the font comes in through a style sheet. */
export function fontNotice(noticesFile: string): Plugin {
  return {
    name: 'font-notice',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const notices = bundle[noticesFile];
        if (notices?.type !== 'asset') throw new Error(`The build has no ${noticesFile}`);
        const licence = readFileSync(`node_modules/${FONT}/LICENSE`, 'utf8');
        notices.source = `${String(notices.source)}\n## ${FONT} (OFL-1.1)\n\n${licence}`;
      },
    },
  };
}
