import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import manifest from '../../package.json' with { type: 'json' };

/** The web manifest and the service worker. Every address is relative, so the site works under any path. */
export function installable(singleFileName: string): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/kit/browser/service-worker',
    filename: 'sw.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**/*.{html,js,css,woff2,svg,png,txt}'],
      globIgnores: [singleFileName],
    },
    manifest: {
      name: 'Uncertain Waters',
      short_name: 'Uncertain Waters',
      description: manifest.description,
      theme_color: '#10303f',
      background_color: '#10303f',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });
}
