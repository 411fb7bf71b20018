import './ui/styles/tokens.css';
import './ui/styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { keepOffline } from './platform/offline.ts';
import { followEraseInOtherTabs } from './store/backup/erase.ts';
import { followLanguageSetting } from './store/languages/language.ts';
import { App } from './ui/app/App.tsx';
import { followAppearanceSettings } from './ui/app/appearance.ts';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element');

followAppearanceSettings();
keepOffline();
followEraseInOtherTabs();
void followLanguageSetting().then(() =>
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
