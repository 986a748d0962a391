import { FileUp, type LucideIcon } from 'lucide-react';
import { useState, type DragEvent } from 'react';
import styles from './file-input.module.css';

interface FileInputProps {
  name: string;
  label: string;
  hint: string;
  icon?: LucideIcon;
  accept?: string;
  multiple?: boolean;
  disabled?: boolean;
  onFiles: (files: File[]) => void;
}

/** The file input lies invisibly over the whole area, so the browser itself takes dropped files. */
export function FileInput({ label, hint, icon: Icon = FileUp, onFiles, ...input }: FileInputProps) {
  const [isOver, setOver] = useState(false);
  const track = (event: DragEvent) => setOver(event.type === 'dragenter');
  return (
    <label className={styles.area} data-over={isOver}>
      <Icon size={26} aria-hidden />
      <strong>{label}</strong>
      <span>{hint}</span>
      <input
        type="file"
        {...input}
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
