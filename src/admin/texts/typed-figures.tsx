import { typedFigures } from '#domain/texts/text-input';
import { Notice } from '#kit';

export function TypedFigures({ text, defaultText }: { text: string; defaultText: string }) {
  const figures = typedFigures(text, defaultText);
  if (figures.length === 0) return null;
  return (
    <Notice tone="warning">
      Fest eingetippte Angaben ({figures.slice(0, 5).join(', ')}) ändern sich nicht mit Ihren
      Einstellungen. Nehmen Sie einen Platzhalter, wo es einen gibt.
    </Notice>
  );
}
