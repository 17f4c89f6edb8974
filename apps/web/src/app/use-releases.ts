import { useEffect, useRef } from 'react';
import { useLocation } from 'wouter';

/** The worker stores the whole app, which must not slow the first page. */
const AFTER_MS = 1000;

/**
 * Registers the service worker. When a new release has taken over, this page goes on with its own scripts, and
 * loads the new one when the player next comes to the menu.
 */
export function useReleases(): void {
  const [path, navigate] = useLocation();
  const outdated = useRef(false);
  useEffect(() => void (outdated.current && path === '/' && location.reload()), [path]);
  useEffect(() => {
    if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
    const workers = navigator.serviceWorker;
    const leaving = new AbortController();
    const { signal } = leaving;
    let controlled = workers.controller !== null;
    // With no server it fails, and the stored release stays.
    const look = (): void =>
      void workers
        .register('/service-worker.js')
        .then((made) => made.update())
        .catch(() => {});
    const timer = setTimeout(look, controlled ? 0 : AFTER_MS);
    // An installed app may stay open for weeks.
    document.addEventListener('visibilitychange', () => document.hidden || look(), { signal });
    workers.addEventListener(
      'controllerchange',
      () => ([outdated.current, controlled] = [controlled, true]),
      { signal },
    );
    workers.addEventListener('message', ({ data }: MessageEvent<string>) => navigate(data), { signal });
    workers.controller?.postMessage('opened');
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [navigate]);
}
