import { useState } from 'react';
import { BUILT_IN_PICTURES, builtInPath } from '#domain/gallery/built-in-pictures';
import { GALLERY_LIMIT } from '#domain/gallery/picture-limits';
import { addGalleryImage, fetchGallery } from '#api/gallery/gallery';
import { useWrite } from '#api/use-write';
import { Button, Muted, Notice, Panel, Row, useAction } from '#kit';
import { preparePicture } from './prepare-picture';
import { uploadFailure } from './upload-failure';

type BuiltIn = (typeof BUILT_IN_PICTURES)[number];

async function migrateOne({
  name,
  filename,
  title,
  description,
  category,
  aboutPageSection,
}: BuiltIn) {
  const response = await fetch(builtInPath(name));
  if (!response.ok) throw new Error(`Die Datei fehlt auf der Website (Status ${response.status}).`);
  const picture = await preparePicture(new File([await response.blob()], filename), GALLERY_LIMIT);
  await addGalleryImage(picture, {
    title,
    description,
    category,
    aboutPageSection,
    isIllustration: true,
  });
}

/** Copies the built-in pictures that the gallery does not hold yet. */
async function migrate(onProgress: (progress: string) => void) {
  const { images } = await fetchGallery();
  const held = images
    .filter(({ isIllustration }) => isIllustration)
    .map(({ filename }) => filename);
  const missing = BUILT_IN_PICTURES.filter(({ filename }) => !held.includes(filename));
  const failures: string[] = [];
  for (const [index, picture] of missing.entries()) {
    onProgress(`${index + 1} von ${missing.length}`);
    await migrateOne(picture).catch((error: unknown) =>
      failures.push(`${picture.title}: ${uploadFailure(error)}`),
    );
  }
  return { migrated: missing.length - failures.length, failures };
}

function Summary({ migrated, failures }: Awaited<ReturnType<typeof migrate>>) {
  if (migrated + failures.length === 0)
    return <Notice>Keine statischen Bilder zum Migrieren gefunden.</Notice>;
  return (
    <Notice tone={failures.length > 0 ? 'warning' : 'success'}>
      Migration abgeschlossen! {migrated} Bilder zu S3 migriert, {failures.length} Fehler.
      {failures.map((failure) => (
        <div key={failure}>{failure}</div>
      ))}
    </Notice>
  );
}

export function Migration() {
  const [progress, setProgress] = useState('');
  const migration = useWrite(migrate);
  const { run, pending } = useAction();
  const start = () =>
    run(() => migration.mutateAsync(setProgress), { errorPrefix: 'Fehler bei der S3 Migration.' });
  return (
    <Panel title="Mitgelieferte Illustrationen">
      <Muted>
        Sobald Sie ein eigenes Foto zeigen, verschwinden die Illustrationen aus der Galerie. Wenn
        Sie sie behalten möchten, übernehmen Sie sie hier; danach lassen sie sich wie Ihre Fotos
        ordnen und löschen.
      </Muted>
      <Row>
        <Button pending={pending} onClick={start}>
          {pending ? `Wird übernommen... ${progress}` : 'Illustrationen übernehmen'}
        </Button>
      </Row>
      {migration.data && <Summary {...migration.data} />}
    </Panel>
  );
}
