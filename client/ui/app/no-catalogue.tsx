import type { JSX } from 'preact';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import { language } from '../session/preferences.ts';

const ENGLISH = { title: 'The page did not load', retry: 'Try again' };
const WORDS: Record<string, typeof ENGLISH> = {
  ko: { title: '페이지를 불러오지 못했습니다', retry: '다시 시도' },
  ja: { title: 'ページを読み込めませんでした', retry: 'もう一度' },
};

/** Stands in for the whole page when the reader's catalogue cannot be fetched, so it brings its own words. */
export function NoCatalogue(): JSX.Element {
  const { title, retry } = WORDS[language.value] ?? ENGLISH;
  return (
    <Notice icon="alert" title={title}>
      <Button look="primary" onClick={() => location.reload()}>
        {retry}
      </Button>
    </Notice>
  );
}
