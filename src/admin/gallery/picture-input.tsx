import { ImagePlus } from 'lucide-react';
import { useEffect, useState, type DragEvent } from 'react';
import type { PreparedPicture } from '#api/content/upload';
import styles from './picture-input.module.css';

interface PictureInputProps {
  name: string;
  label: string;
  hint: string;
  accept?: string;
  multiple?: boolean;
  disabled?: boolean;
  onFiles: (files: File[]) => void;
}

/** The file input lies invisibly over the whole area, so the browser itself takes dropped files. */
export function PictureInput({
  name,
  label,
  hint,
  accept = 'image/*',
  multiple,
  disabled,
  onFiles,
}: PictureInputProps) {
  const [isOver, setOver] = useState(false);
  const track = (event: DragEvent) => setOver(event.type === 'dragenter');
  return (
    <label className={styles.area} data-over={isOver}>
      <ImagePlus size={26} aria-hidden />
      <strong>{label}</strong>
      <span>{hint}</span>
      <input
        type="file"
        {...{ name, accept, multiple, disabled }}
        onDragEnter={track}
        onDragLeave={track}
        onDrop={track}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or choosing the same file again would raise no event.
          target.value = '';
        }}
      />
    </label>
  );
}

/** Shows a picture as it will be stored. */
export function PreparedPreview({
  picture,
  className,
}: {
  picture: PreparedPicture;
  className?: string;
}) {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const created = URL.createObjectURL(picture.files[0]);
    setAddress(created);
    return () => URL.revokeObjectURL(created);
  }, [picture]);
  return <img className={className} src={address} alt={`Vorschau von ${picture.filename}`} />;
}

export function UploadProgress({ percent = 0, label }: { percent?: number; label: string }) {
  if (percent <= 0 || percent >= 100) return null;
  return <progress className={styles.progress} max={100} value={percent} aria-label={label} />;
}
