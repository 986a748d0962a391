import type { GuideSection } from '#domain/arrival/house-guide';
import { Card, Typed } from '../parts/card';
import { Disclosure } from '../parts/disclosure';

export function GuideCard({ guide }: { guide: GuideSection[] }) {
  if (guide.length === 0) return null;
  return (
    <Card title="Ihre Hausmappe">
      <div>
        {guide.map(({ title, text }, index) => (
          <Disclosure key={index} label={title}>
            <Typed>{text}</Typed>
          </Disclosure>
        ))}
      </div>
    </Card>
  );
}
