import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { SWRConfig } from 'swr';
import { renewCookie } from '../api/token.js';
import { onErrorRetry } from '../api/use-read.js';
import { keepOffer } from '../features/install/index.js';
import { App } from './app.js';
import '../ui/styles/tokens.css';
import '../ui/styles/base.css';
import '../ui/styles/sheet.css';

renewCookie();
keepOffer();

// A list is read afresh whenever it is shown, since the player may just have changed it.
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <SWRConfig value={{ dedupingInterval: 0, onErrorRetry }}>
      <App />
    </SWRConfig>
  </StrictMode>,
);
