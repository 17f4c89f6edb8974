import { Component, type ReactNode } from 'react';
import { Notice } from '../ui/notice.js';
import { t } from '../ui/words.js';

interface Props {
  /** The page's address. At another, the children are tried again. */
  readonly path: string;
  readonly children: ReactNode;
}

interface State {
  readonly path: string;
  readonly failed: boolean;
}

/** Shows a message in place of a page that throws. Without it, React would empty the whole window. */
export class ErrorBoundary extends Component<Props, State> {
  override state = { path: this.props.path, failed: false };

  static getDerivedStateFromError = (): Partial<State> => ({ failed: true });

  static getDerivedStateFromProps = ({ path }: Props, state: State): State | null =>
    path === state.path ? null : { path, failed: false };

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <Notice title={t('This page could not be shown')} onRetry={() => location.reload()}>
        {t('Something went wrong in Rollbook. Your games are kept.')}
      </Notice>
    );
  }
}
