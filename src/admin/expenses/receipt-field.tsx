import { Camera, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { isPdf, NOT_A_RECEIPT, RECEIPT_LIMIT } from '#domain/expenses/receipt-file';
import { GALLERY_LIMIT, NOT_A_PICTURE } from '#domain/gallery/picture-limits';
import { uploadReceipt } from '#api/expenses/expenses';
import { Button, describeError, FileInput, Notice, useField } from '#kit';
import { UploadProgress } from '../gallery/picture-input';
import { shrinkPhoto } from '../gallery/prepare-picture';

async function prepareReceipt(file: File): Promise<Blob> {
  if (isPdf(new Uint8Array(await file.slice(0, 1024).arrayBuffer()))) {
    if (file.size > RECEIPT_LIMIT.bytes) throw new Error(RECEIPT_LIMIT.message);
    return file;
  }
  return shrinkPhoto(file, GALLERY_LIMIT).catch((cause: Error) => {
    throw cause.message === NOT_A_PICTURE ? new Error(NOT_A_RECEIPT, { cause }) : cause;
  });
}

interface ReceiptFieldProps {
  isUploading: boolean;
  setUploading: (isUploading: boolean) => void;
}

/** A file is sent as soon as it is chosen, while the host types on. The form holds only its id. */
export function ReceiptField({ isUploading, setUploading }: ReceiptFieldProps) {
  const [chosen, setChosen] = useState<{ receiptId: string; name: string }>();
  const nameOf = (receiptId: string) =>
    receiptId === chosen?.receiptId ? chosen.name : 'Gespeicherter Beleg';
  const { value, setValue } = useField<string>({ name: 'receiptId', label: 'Beleg' }, nameOf);
  const [percent, setPercent] = useState(0);
  const [problem, setProblem] = useState('');

  async function attach(file: File) {
    setProblem('');
    setUploading(true);
    try {
      const receiptId = await uploadReceipt(await prepareReceipt(file), setPercent);
      setChosen({ receiptId, name: file.name });
      setValue(receiptId);
    } catch (error) {
      setProblem(describeError('Fehler beim Hochladen des Belegs', error));
    } finally {
      setPercent(0);
      setUploading(false);
    }
  }

  if (value) {
    const removal = (
      <Button small icon={Trash2} onClick={() => setValue(null)}>
        Beleg entfernen
      </Button>
    );
    return (
      <Notice tone="success" action={removal}>
        {nameOf(value)}
      </Notice>
    );
  }
  return (
    <>
      <FileInput
        icon={Camera}
        name="receipt"
        label={isUploading ? 'Beleg wird hochgeladen...' : 'Beleg fotografieren oder wählen'}
        hint="Foto oder PDF. Nur Administratoren sehen ihn."
        accept="image/*,application/pdf"
        disabled={isUploading}
        onFiles={([file]) => file && void attach(file)}
      />
      <UploadProgress percent={percent} label="Hochladen des Belegs" />
      {problem && <Notice tone="danger">{problem}</Notice>}
    </>
  );
}
