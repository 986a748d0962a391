import type { Demo } from '.';

const QUESTIONS = {
  'Gibt es diese Wohnung so wirklich?':
    'Nein. Gastgeber, Ausstattung, Bewertungen und diese Antworten sind erfundene Beispiele.',
  'Können wir spät am Abend anreisen?':
    'Beispiel: Ja. Sagen Sie uns vorher Bescheid, dann liegt der Schlüssel für Sie bereit.',
  'Wo stehen unsere Räder?':
    'Beispiel: Im abschließbaren Musterschuppen, mit Steckdosen für zwei Akkus.',
  'Haben Sie ein Kinderbett?':
    'Beispiel: Ein Reisebett und einen Hochstuhl stellen wir Ihnen gern bereit.',
};

export default async function addQuestions({ admin }: Demo): Promise<void> {
  for (const [question, answer] of Object.entries(QUESTIONS))
    await admin.call('saveQuestion', { input: { question, answer } });
}
