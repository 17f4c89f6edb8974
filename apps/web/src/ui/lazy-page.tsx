import { createElement, useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { Notice } from './notice.js';
import { t } from './words.js';

type PageMaker<Script> = <Props extends object>(
  pick: (script: Script) => ComponentType<Props>,
) => ComponentType<Props>;

/**
 * Makes pages whose script is fetched when the first of them is shown. React's `lazy` would hold
 * each page back for 300 ms, however soon its script came.
 */
export function lazyPages<Script>(load: () => Promise<Script>): PageMaker<Script> {
  let loaded: Script | null = null;
  return (pick) =>
    function LazyPage(props): ReactElement {
      const [script, setScript] = useState(loaded);
      const [failed, setFailed] = useState(false);
      useEffect(() => {
        load().then(
          (arrived) => setScript((loaded = arrived)),
          () => setFailed(true),
        );
      }, []);
      if (script) return createElement(pick(script), props);
      if (!failed) return <p className="notice muted loading">{t('Loading…')}</p>;
      return (
        <Notice title={t('This page could not be loaded')} onRetry={() => location.reload()}>
          {t('The server is out of reach, or has been upgraded since this page was opened.')}
        </Notice>
      );
    };
}
