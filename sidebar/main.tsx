import './styles/base.css';
import './styles/frame.css';
import './styles/creatures.css';
import './styles/views.css';
import { render } from 'preact';
import { App } from './app';
import { Loading } from './parts/states';
import { callGoogle } from './state/server';
import { Store } from './state/store';

/** Nothing tells a sidebar of edits or selections, so it has to ask. */
const POLL_MILLISECONDS = 4000;

const store = new Store(callGoogle);
const root = document.body.appendChild(document.createElement('div'));
const startsInImport = document.body.dataset.view === 'import';

function pollIfVisible(): void {
  if (!document.hidden) store.poll();
}

store.onChange = (): void => {
  const { outlook } = store;
  render(
    outlook ? <App store={store} outlook={outlook} startsInImport={startsInImport} /> : <Loading store={store} />,
    root,
  );
};
root.id = 'root';
store.onChange();
store.poll();
setInterval(pollIfVisible, POLL_MILLISECONDS);
document.addEventListener('visibilitychange', pollIfVisible);
addEventListener('beforeunload', (event) => store.backlog.length > 0 && event.preventDefault());
