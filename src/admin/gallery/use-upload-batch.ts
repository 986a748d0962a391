import { useRef, useState } from 'react';
import { useFieldArray } from 'react-hook-form';
import { z } from 'zod';
import { galleryImageInput } from '#domain/gallery/gallery-input';
import { GALLERY_LIMIT } from '#domain/gallery/picture-limits';
import { titleFrom } from '#domain/gallery/picture-names';
import type { PreparedPicture } from '#api/content/upload';
import { addGalleryImage } from '#api/gallery/gallery';
import { useWrite } from '#api/use-write';
import { describeError, useZodForm } from '#kit';
import { preparePicture } from './prepare-picture';
import { uploadFailure } from './upload-failure';

const NO_TITLE = 'Fehler: Bitte geben Sie einen Titel für alle Bilder ein.';
const NO_CATEGORY = 'Fehler: Bitte wählen Sie eine Kategorie für alle Bilder aus.';

const row = z.object({
  key: z.string(),
  title: z.string().trim().min(1, NO_TITLE).pipe(galleryImageInput.shape.title),
  category: z.string().nullable().refine(Boolean, NO_CATEGORY),
  description: galleryImageInput.shape.description,
});

const batch = z.object({ category: z.string().nullable(), images: z.array(row) });

type Row = z.output<typeof row>;

export interface UploadState {
  picture: PreparedPicture;
  percent?: number;
  failure?: string;
}

/** The pictures of one upload. Each leaves the list once it is stored; one that fails stays. */
export function useUploadBatch() {
  const form = useZodForm(batch, { category: null, images: [] });
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'images' });
  const [states, setStates] = useState<Record<string, UploadState | undefined>>({});
  const [refusals, setRefusals] = useState<string[]>([]);
  const [waiting, setWaiting] = useState(0);
  // One at a time: a phone has no memory for many unpacked photos.
  const preparing = useRef(Promise.resolve());

  async function prepare(file: File) {
    try {
      const picture = await preparePicture(file, GALLERY_LIMIT);
      const key = crypto.randomUUID();
      setStates((all) => ({ ...all, [key]: { picture } }));
      const category = form.getValues('category');
      append(
        { key, title: titleFrom(file.name), category, description: '' },
        { shouldFocus: false },
      );
    } catch (error) {
      setRefusals((all) => [...all, describeError(`„${file.name}“`, error)]);
    } finally {
      setWaiting((count) => count - 1);
    }
  }

  function add(files: File[]) {
    setRefusals([]);
    setWaiting((count) => count + files.length);
    for (const file of files) preparing.current = preparing.current.then(() => prepare(file));
  }

  const drop = (key: string) =>
    remove(form.getValues('images').findIndex((image) => image.key === key));

  async function send({ key, ...details }: Row): Promise<boolean> {
    const picture = states[key]?.picture;
    if (!picture) return false;
    const report = (state: Partial<UploadState>) =>
      setStates((all) => ({ ...all, [key]: { picture, ...state } }));
    try {
      report({ percent: 1 });
      await addGalleryImage(picture, details, (percent) => report({ percent }));
      drop(key);
      return true;
    } catch (error) {
      report({ failure: uploadFailure(error) });
      return false;
    }
  }

  const upload = useWrite(async (rows: Row[]) => {
    let stored = 0;
    for (const image of rows) if (await send(image)) stored++;
    return stored;
  });

  return { form, fields, states, refusals, waiting, add, drop, upload };
}
