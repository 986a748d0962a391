import { useQuery } from '@tanstack/react-query';
import { INVOICING } from '#domain/invoices/invoicing-setting';
import { BANK_ACCOUNT } from '#domain/settings/bank-account';
import { DEFAULT_SETTINGS, withStored } from '#domain/settings/public-settings';
import { staff, type Row } from '../client';

async function fetchSources(bookingId: string) {
  const [booking, services, payments, settings, hosts] = await Promise.all([
    staff.call((client) => client.models.Booking.get({ id: bookingId })),
    staff.all((client, page) =>
      client.models.BookingService.servicesByBooking({ bookingId }, page),
    ),
    staff.all((client, page) => client.models.Payment.paymentsByBooking({ bookingId }, page)),
    staff.all((client, page) => client.models.PrivateSetting.list(page)),
    staff.find((client) => client.models.BookingConfig.get({ id: 'hosts' })),
  ]);
  const contact = await staff.find((client) =>
    client.models.Contact.get({ id: booking.contactId }),
  );
  const stored = (key: string) => settings.find(({ id }) => id === key)?.settingValue;
  return {
    booking: booking as Row<'Booking'>,
    contact: contact as Row<'Contact'> | null,
    services: services as Row<'BookingService'>[],
    payments: payments as Row<'Payment'>[],
    hosts: withStored(DEFAULT_SETTINGS.hosts, hosts?.settingValue),
    invoicing: withStored(INVOICING.defaults, stored(INVOICING.key)),
    bank: withStored(BANK_ACCOUNT.defaults, stored(BANK_ACCOUNT.key)),
  };
}

/** Everything that a booking's invoice is made from, for an admin's preview. */
export const useInvoiceSources = (bookingId: string) =>
  useQuery({
    queryKey: ['invoice-sources', bookingId],
    queryFn: () => fetchSources(bookingId),
    gcTime: 0,
  });
