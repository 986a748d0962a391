import { fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { euros, line, optional } from '#domain/input/fields';
import { ApiError } from '#api/api-error';
import { ConfirmProvider } from './confirm';
import { FormDialog } from './form';
import { AmountField } from './parsed-fields';
import { TextField } from './text-fields';
import { useEditForm } from './use-edit-form';

// What jsdom lacks.
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = () => {};
Element.prototype.scrollIntoView = () => {};

const schema = z.object({
  name: line('Name', 50),
  note: optional(line('Notiz', 50)),
  price: euros('Preis'),
});

/** A form on screen, and a server that keeps its one record. */
function openForm({ isNew = false } = {}) {
  const opened = { id: 'a', version: 1, name: 'Alt', note: 'Bleibt', price: 10 };
  const server = {
    record: isNew ? undefined : opened,
    sent: [],
    /** Takes the place of the next write, which it may carry out. */
    next: undefined,
    change(fields) {
      server.record = { ...server.record, ...fields, version: server.record.version + 1 };
    },
    load: vi.fn(async () => server.record),
  };
  async function write({ id, version, requestId, ...changes }) {
    server.sent.push(changes);
    if (id && version !== server.record?.version) throw new ApiError('STALE', 'Veraltet');
    const { next = (store) => store() } = server;
    server.next = undefined;
    next(() => {
      if (id) server.change(changes);
      else server.record ??= { id: requestId, version: 1, ...changes };
    });
    return server.record;
  }
  const onClose = vi.fn();
  function Edit() {
    const options = {
      record: isNew ? undefined : opened,
      valuesOf: (stored) => stored,
      load: server.load,
    };
    const { form, save } = useEditForm(schema, options);
    return (
      <FormDialog
        {...{ form, onClose }}
        title="Bearbeiten"
        errorPrefix="Fehler"
        onSubmit={(values) => save(values, write)}
      >
        <TextField name="name" label="Name" />
        <TextField name="note" label="Notiz" />
        <AmountField name="price" label="Preis" />
      </FormDialog>
    );
  }
  render(<Edit />, { wrapper: ConfirmProvider });
  return { server, onClose, closed: () => waitFor(() => expect(onClose).toHaveBeenCalled()) };
}

const type = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const press = async (name) => fireEvent.click(await screen.findByText(name));
const failure = async () => (await screen.findByRole('alert')).textContent;
const offline = () => {
  throw new ApiError('OFFLINE', 'Kein Netz.');
};
const unanswered = (store) => {
  store();
  offline();
};

test('only what was changed is sent, and an emptied field is cleared', async () => {
  const { server, closed } = openForm();
  type('Name', 'Alt ');
  type('Notiz', '');
  await press('Speichern');
  await closed();
  expect(server.sent).toEqual([{ note: null }]);
});

test('another host’s change of another field, or to the same value, raises no question', async () => {
  const { server, closed } = openForm();
  type('Name', ' Neu ');
  type('Notiz', 'Meine');
  server.change({ name: 'Neu', price: 12 });
  await press('Speichern');
  await closed();
  expect(server.record).toMatchObject({ name: 'Neu', note: 'Meine', price: 12 });
});

test('a field that both changed shows both values, and each choice holds', async () => {
  const { server, closed } = openForm();
  type('Name', 'Mein');
  type('Preis', '1.234,5');
  server.change({ name: 'Dein', price: 12, note: 'Dazu' });
  await press('Speichern');
  const price = await screen.findByRole('group', { name: 'Preis' });
  expect(price.textContent).toMatch(/1\.234,50 €.*12,00 €/);
  expect(screen.getAllByRole('group')).toHaveLength(2);
  fireEvent.click(within(price).getByLabelText('Inzwischen gespeichert'));
  await press('Auswahl speichern');
  await closed();
  expect(server.record).toMatchObject({ name: 'Mein', price: 12, note: 'Dazu' });
});

test('calling the question off stores nothing, keeps the input, and it is asked again', async () => {
  const { server } = openForm();
  type('Name', 'Mein');
  server.change({ name: 'Dein' });
  await press('Speichern');
  await press('Weiter bearbeiten');
  expect(await failure()).toContain('Noch ist nichts gespeichert');
  expect(screen.getByLabelText('Name').value).toBe('Mein');
  await press('Speichern');
  await screen.findByText('Was soll gelten?');
  expect(server.record.name).toBe('Dein');
});

test('a change made while the question is open is not written over unseen', async () => {
  const { server } = openForm();
  type('Name', 'Mein');
  server.change({ name: 'Dein' });
  await press('Speichern');
  await screen.findByText('Dein');
  server.change({ name: 'Noch anders' });
  await press('Auswahl speichern');
  await screen.findByText('Noch anders');
});

test.each([
  ['as it was', 'Erster Versuch'],
  ['changed again', 'Zweiter Versuch'],
  ['taken back', 'Alt'],
])('an unanswered save, sent once more %s, raises no question', async (_, name) => {
  const { server, closed } = openForm();
  type('Name', 'Erster Versuch');
  server.next = unanswered;
  await press('Speichern');
  expect(await failure()).toBe('Fehler: Kein Netz.');
  type('Name', name);
  await press('Speichern');
  await closed();
  expect(server.record.name).toBe(name);
});

test('a new record that is corrected after an unanswered save ends up corrected', async () => {
  const { server, closed } = openForm({ isNew: true });
  type('Name', 'Neu');
  type('Preis', '10');
  server.next = unanswered;
  await press('Speichern');
  await failure();
  type('Preis', '100');
  await press('Speichern');
  await closed();
  expect(server.record).toMatchObject({ name: 'Neu', price: 100 });
});

test('after a save that never arrived, another host’s change is still asked about', async () => {
  const { server } = openForm();
  type('Name', 'Mein');
  server.next = offline;
  await press('Speichern');
  await failure();
  server.change({ name: 'Dein' });
  await press('Speichern');
  await screen.findByText('Was soll gelten?');
});

test('two changes that the server refuses together are both put on screen', async () => {
  const { server } = openForm();
  type('Name', 'Mein');
  server.change({ price: 12 });
  server.next = () => {
    throw new ApiError('INVALID', 'Passt nicht.');
  };
  await press('Speichern');
  expect(await failure()).toBe('Fehler: Passt nicht.');
  expect(screen.getByLabelText('Name').value).toBe('Mein');
  expect(screen.getByLabelText('Preis').value).toBe('12,00');
});

test('a read that lags behind is repeated', async () => {
  const { server, closed } = openForm();
  server.load.mockResolvedValueOnce(server.record);
  type('Name', 'Mein');
  server.change({ price: 12 });
  await press('Speichern');
  await waitFor(() => expect(server.load).toHaveBeenCalledTimes(2), { timeout: 30_000 });
  await closed();
  expect(server.record).toMatchObject({ name: 'Mein', price: 12 });
});

test('a record that was deleted meanwhile is said to be, and the input stays', async () => {
  const { server } = openForm();
  type('Name', 'Mein');
  server.record = null;
  await press('Speichern');
  expect(await failure()).toContain('inzwischen gelöscht');
  expect(screen.getByLabelText('Name').value).toBe('Mein');
});

test('closing asks about text that cannot be read, but not about a change that was taken back', async () => {
  const { onClose } = openForm();
  const close = () => fireEvent.click(screen.getAllByLabelText('Schließen')[0]);
  type('Preis', 'zwölf');
  close();
  await press('Weiter bearbeiten');
  expect(onClose).not.toHaveBeenCalled();
  type('Preis', '10');
  close();
  expect(onClose).toHaveBeenCalledOnce();
});
