import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { formatDay } from '#domain/days/format-day';
import type { GuestInvoice } from '#domain/offers/guest-page';
import { fetchGuestPage } from '#api/guest/guest-page';
import { Button } from '#ui/button';
import { Fact, FactList } from '#ui/fact-list';
import { Notice } from '#ui/notice';
import { Card } from '../parts/card';

export function InvoicesCard({ token, invoices }: { token: string; invoices: GuestInvoice[] }) {
  const download = useMutation({
    // The address that came with the page lasts only minutes.
    mutationFn: async (shown: GuestInvoice) => {
      const fresh = (await fetchGuestPage(token)).invoices.find(
        ({ title }) => title === shown.title,
      );
      location.assign((fresh ?? shown).url);
    },
  });
  if (invoices.length === 0) return null;
  return (
    <Card title="Ihre Rechnungen">
      <FactList>
        {invoices.map((invoice) => (
          <Fact
            key={invoice.title}
            name={invoice.title}
            note={`vom ${formatDay(invoice.issuedOn)}`}
          >
            <Button
              variant="quiet"
              aria-label={`${invoice.title} als PDF herunterladen`}
              pending={download.isPending}
              onClick={() => download.mutate(invoice)}
            >
              <Download size={18} aria-hidden /> PDF
            </Button>
          </Fact>
        ))}
      </FactList>
      {download.error && <Notice tone="danger">{download.error.message}</Notice>}
    </Card>
  );
}
