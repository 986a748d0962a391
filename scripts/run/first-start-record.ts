import path from 'node:path';
import { readJson, writeJson } from '../../local/data-folder/durable-file';
import type { RestoreMark } from './restore-mark';

interface FirstStart {
  done?: boolean;
  password?: string;
  /** Keeps a first start from adding demo guests to the real ones. */
  restored?: boolean;
  /** Stands in for the mark of a restore into a new folder, which has no table to hold it yet. */
  restoreBegun?: RestoreMark;
}

const fileIn = (dataFolder: string) => path.join(dataFolder, 'first-start.json');

export const readFirstStart = (dataFolder: string): FirstStart =>
  readJson<FirstStart>(fileIn(dataFolder)) ?? {};

export function noteFirstStart(dataFolder: string, changes: FirstStart): void {
  writeJson(fileIn(dataFolder), { ...readFirstStart(dataFolder), ...changes });
}
