import { Copy } from 'lucide-react';
import { formatCents, type Cents } from '#domain/money/cents';
import { Button } from '#ui/button';
import { copyText } from '#ui/copy-text';
import { Fact, FactList } from '#ui/fact-list';

interface Copyable {
  label: string;
  text: string;
  /** As a banking app takes it, where that is not the text. */
  plain?: string;
}

export const copyableAmount = (cents: Cents): Copyable => ({
  label: 'Betrag',
  text: formatCents(cents),
  plain: (cents / 100).toFixed(2).replace('.', ','),
});

export function CopyableFacts({ values }: { values: Copyable[] }) {
  return (
    <FactList>
      {values.map(({ label, text, plain = text }) => (
        <Fact key={label} name={label} variant="stacked">
          {text}
          <Button
            variant="quiet"
            aria-label={`${label} kopieren`}
            onClick={() => void copyText(plain, label)}
          >
            <Copy size={18} aria-hidden />
          </Button>
        </Fact>
      ))}
    </FactList>
  );
}
