import { ImagePlus } from 'lucide-react';
import { useEffect, useState, type ComponentProps } from 'react';
import type { PreparedPicture } from '#api/content/upload';
import { FileInput } from '#kit';
import styles from './picture-input.module.css';

export const PictureInput = (props: ComponentProps<typeof FileInput>) => (
  <FileInput icon={ImagePlus} accept="image/*" {...props} />
);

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
