import type { Plugin, Rolldown } from 'vite';

/** A plugin that changes the finished page, after Vite's own steps and in the order of the plugin list. */
export function editPage(
  name: string,
  edit: (html: string, bundle: Rolldown.OutputBundle) => string,
): Plugin {
  return {
    name,
    apply: 'build',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'asset' && file.fileName.endsWith('.html')) {
            file.source = edit(String(file.source), bundle);
          }
        }
      },
    },
  };
}
