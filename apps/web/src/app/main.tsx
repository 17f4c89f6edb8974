import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { SWRConfig } from 'swr';
import { renewCookie } from '../api/token.js';
import { onErrorRetry } from '../api/use-read.js';
import { keepOffer } from '../features/install/index.js';
import { App } from './app.js';
import { LANGUAGE, learn } from './language/language.js';
import '../ui/styles/tokens.css';
import '../ui/styles/base.css';
import '../ui/styles/sheet.css';

renewCookie();
keepOffer();
document.documentElement.lang = LANGUAGE;
if (location.pathname !== '/') void learn('rest');

// A list is read afresh whenever it is shown, since the player may just have changed it.
void learn('first').then(() =>
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <SWRConfig value={{ dedupingInterval: 0, onErrorRetry }}>
        <App />
      </SWRConfig>
    </StrictMode>,
  ),
);
