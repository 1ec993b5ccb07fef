import { Component, type ReactNode } from 'react';

interface State {
  error?: Error;
}

/** Wraps each island, so that a fault shows a way out rather than a blank page. */
export class ErrorScreen extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <div role="alert" className="page py-24">
        <h1 className="headline">Unexpected Application Error</h1>
        <p className="lede mt-5">{error.message || 'Unexpected Application Error!'}</p>
        {import.meta.env.DEV && <pre className="mt-4 overflow-auto text-xs">{error.stack}</pre>}
        <div className="mt-8 flex gap-3">
          <button className="button button-primary" onClick={() => location.reload()}>
            Reload
          </button>
          <a className="button" href="/">
            Go home
          </a>
        </div>
      </div>
    );
  }
}
