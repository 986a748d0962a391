import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { TodayContext } from './today-part';
import { TodayRows } from './today-row';

test('a failed refresh is shown, and keeps what was typed within a row', () => {
  const client = new QueryClient();
  const list = (error) => (
    <QueryClientProvider client={client}>
      <TodayContext
        value={{ data: { day: '2031-05-10', parts: { reviews: { data: [], error } } } }}
      >
        <TodayRows part="reviews" errorPrefix="Fehler beim Laden">
          {() => <input aria-label="Nachricht" />}
        </TodayRows>
      </TodayContext>
    </QueryClientProvider>
  );
  const { rerender } = render(list(null));
  fireEvent.change(screen.getByLabelText('Nachricht'), { target: { value: 'Moin' } });
  rerender(list(new Error('Kein Netz.')));
  expect(screen.getByRole('listitem').textContent).toContain('Fehler beim Laden: Kein Netz.');
  expect(screen.getByLabelText('Nachricht').value).toBe('Moin');
});
