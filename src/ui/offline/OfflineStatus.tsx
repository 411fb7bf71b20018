import './offline.css';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { offline } from '../../platform/offline.ts';
import { SINGLE_FILE } from '../../platform/single-file.ts';
import { useT } from '../controls/useT.ts';

export function OfflineStatus(): ReactElement {
  const t = useT();
  const status = useStore(offline, (state) => state.status);
  return (
    <p className="offline-status hint">
      <span aria-live="polite">{t(`offline.${status}`)}</span>
      {status !== 'single-file' && (
        <a href={SINGLE_FILE} download>
          {t('offline.download')}
        </a>
      )}
    </p>
  );
}
