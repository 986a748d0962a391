import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { AlertContainer } from './alert-container';
import { alerts } from './alerts';

beforeEach(() => {
  vi.useFakeTimers();
  alerts.clear();
  render(<AlertContainer />);
});
afterEach(() => vi.useRealTimers());

test.each([
  ['success', 5000],
  ['info', 5000],
  ['warning', 6000],
  ['error', 8000],
])('an alert of type %s stays for %i ms', (type, duration) => {
  act(() => void alerts[type]('Moin'));
  act(() => void vi.advanceTimersByTime(duration - 1));
  expect(screen.queryByText('Moin')).not.toBeNull();
  act(() => void vi.advanceTimersByTime(1));
  expect(screen.queryByText('Moin')).toBeNull();
});

test('a click removes a closable alert, and clearing removes all', () => {
  act(() => {
    alerts.info('Eins');
    alerts.error('Zwei', { closable: false });
  });
  fireEvent.click(screen.getByRole('button', { name: 'Meldung schließen' }));
  expect(screen.queryByText('Eins')).toBeNull();
  expect(screen.getByRole('alert').textContent).toBe('Zwei');
  act(alerts.clear);
  expect(screen.queryByRole('alert')).toBeNull();
});
