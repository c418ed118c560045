import { render } from 'preact';
import './ui/kit/tokens.css';
import './ui/kit/kit.css';
import { App } from './ui/app/app.tsx';
import { followKeyboard } from './ui/app/keyboard-cover.ts';
import { NoCatalogue } from './ui/app/no-catalogue.tsx';
import { language, speak } from './ui/session/preferences.ts';

followKeyboard();
speak(language.peek()).then(
  () => render(<App />, document.body),
  () => render(<NoCatalogue />, document.body),
);
