import { Bold, Heading, Link, List } from 'lucide-react';
import { useRef, useState, type ComponentProps } from 'react';
import { useFormContext } from 'react-hook-form';
import { PLACEHOLDERS } from '#domain/texts/placeholders';
import { Button, FilterSelect, Row, TextAreaField } from '#kit';
import { insert, markLines, markWords, type Selection } from './apply-mark';
import { LinkDialog } from './link-dialog';

type Props = ComponentProps<typeof TextAreaField> & {
  /** A whole page has headings of its own; a list of facts has neither those nor bullets. */
  kind: 'page' | 'block' | 'rows';
};

const placeholdersFor = (kind: Props['kind']) => [
  { value: '', label: 'Platzhalter einfügen…' },
  ...Object.entries(PLACEHOLDERS)
    .filter(([name]) => kind === 'page' || !name.startsWith('datenschutz'))
    .map(([name, { label }]) => ({ value: `{{${name}}}`, label })),
];

/** A text with buttons that set its marks, so that nobody has to know them. */
export function MarkedTextField({ kind, ...field }: Props) {
  const form = useFormContext();
  const frame = useRef<HTMLDivElement>(null);
  const [isLinking, setLinking] = useState(false);

  function change(edit: (selection: Selection) => Selection) {
    const area = frame.current?.querySelector('textarea');
    if (!area) return;
    const next = edit({ text: area.value, from: area.selectionStart, to: area.selectionEnd });
    area.value = next.text;
    area.setSelectionRange(next.from, next.to);
    form.setValue(field.name, next.text, { shouldDirty: true });
    area.focus();
  }

  return (
    <>
      <div ref={frame}>
        <TextAreaField {...field} />
      </div>
      <Row>
        <Button small icon={Bold} onClick={() => change((at) => markWords(at, '**', '**'))}>
          Fett
        </Button>
        {kind === 'page' && (
          <Button small icon={Heading} onClick={() => change((at) => markLines(at, '## '))}>
            Überschrift
          </Button>
        )}
        {kind !== 'rows' && (
          <Button small icon={List} onClick={() => change((at) => markLines(at, '- '))}>
            Liste
          </Button>
        )}
        <Button small icon={Link} onClick={() => setLinking(true)}>
          Link
        </Button>
      </Row>
      <FilterSelect
        name="placeholder"
        label="Platzhalter einfügen"
        options={placeholdersFor(kind)}
        value=""
        onChange={(placeholder: string) => change((at) => insert(at, placeholder))}
      />
      {isLinking && (
        <LinkDialog
          onChoose={(target) => change((at) => markWords(at, '[', `](${target})`))}
          onClose={() => setLinking(false)}
        />
      )}
    </>
  );
}
