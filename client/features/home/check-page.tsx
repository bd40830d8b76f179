// The page that a phone opens in the check before class.

import './home.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CheckResult } from '../../../shared/protocol/laptop.ts';
import { t } from '../../../shared/text/message.ts';
import { request } from '../../connection/api.ts';
import { reasonFor } from '../../controls/toasts.tsx';

export function CheckPage(): VNode {
  const [news, setNews] = useState(t('common.loading'));
  useEffect(() => {
    void request('/api/laptop/check', { method: 'POST' })
      .then((response) => response.json())
      .then(({ isLaptopItself }: CheckResult) => (isLaptopItself ? t('laptop.itself') : t('laptop.itWorks')), reasonFor)
      .then(setNews);
  }, []);
  return (
    <div class="home">
      <main class="card stack">
        <h1>Wildlife</h1>
        <p role="status">{news}</p>
      </main>
    </div>
  );
}
