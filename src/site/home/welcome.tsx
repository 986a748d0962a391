import type { ReactNode } from 'react';
import { Eyebrow, Section, Split } from '../parts/section';
import { Illustration } from '../pictures/picture';

export function Welcome({ id, children }: { id?: string; children?: ReactNode }) {
  return (
    <Section id={id}>
      <Split picture={<Illustration name="deich" span="half" />} flipped>
        <Eyebrow>Moin und willkommen</Eyebrow>
        <h2>Hier geben die Gezeiten den Takt vor</h2>
        <p>
          „Lüttje Koje“ ist Plattdeutsch für einen kleinen, geborgenen Schlafplatz. Unserer liegt in
          Ostfriesland, nah am Deich zwischen Norddeich und Greetsiel.
        </p>
        <p>
          Morgens mit dem Rad ans Wasser, nachmittags Tee mit Kluntje, abends zusehen, wie die Sonne
          im Watt versinkt. Mehr muss an einem Urlaubstag gar nicht passieren.
        </p>
        {children}
      </Split>
    </Section>
  );
}
