/** A chat app's own browser, whose storage no other shares. */
interface ChatApp {
  name: 'kakaoTalk' | 'line';
  agent: RegExp;
  /** The address that has the app open `url` in the phone's browser. */
  outside(url: string): string;
}

const CHAT_APPS: ChatApp[] = [
  {
    name: 'kakaoTalk',
    agent: /KAKAOTALK/i,
    outside: (url) => `kakaotalk://web/openExternal?url=${encodeURIComponent(url)}`,
  },
  {
    name: 'line',
    agent: /\bLine\//,
    outside(url) {
      const marked = new URL(url);
      marked.searchParams.set('openExternalBrowser', '1');
      return marked.href;
    },
  },
];

export const chatApp = CHAT_APPS.find(({ agent }) => agent.test(navigator.userAgent));
