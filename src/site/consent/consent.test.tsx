import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { saveConsent } from './consent';
import { CookieBanner } from './cookie-banner';
import { usePageViews } from './page-views';

const fetch = vi.fn(async () => new Response());
beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe() {}
      disconnect() {}
    },
  );
  vi.stubGlobal('fetch', fetch.mockClear());
});
afterEach(() => vi.useRealTimers());

function storeInOtherTab(value: string) {
  localStorage.setItem('cookieConsent', value);
  fireEvent(window, new StorageEvent('storage'));
}

test('the banner appears after one second where the stored choice is unreadable', () => {
  render(<CookieBanner />, { wrapper: MemoryRouter });
  storeInOtherTab('{broken');
  act(() => void vi.advanceTimersByTime(999));
  expect(screen.queryByRole('region')).toBeNull();
  act(() => void vi.advanceTimersByTime(1));
  expect(screen.queryByRole('region')).not.toBeNull();
});

test('pages are reported only from consent until it is withdrawn', () => {
  const { rerender } = renderHook((path) => usePageViews(path, 'https://stats.example.org'), {
    initialProps: '/',
  });
  storeInOtherTab('null');
  act(() => saveConsent(false));
  rerender('/preise');
  expect(fetch).not.toHaveBeenCalled();

  act(() => saveConsent(true));
  rerender('/agb');
  storeInOtherTab('null');
  rerender('/links');
  expect(
    fetch.mock.calls.map(([address, { body }]) => [
      address,
      new URL(JSON.parse(body).url).pathname,
    ]),
  ).toEqual([
    ['https://stats.example.org/api/event', '/preise'],
    ['https://stats.example.org/api/event', '/agb'],
  ]);
});

test('nothing is reported where no service is named', () => {
  saveConsent(true);
  renderHook(() => usePageViews('/', ''));
  expect(fetch).not.toHaveBeenCalled();
});
