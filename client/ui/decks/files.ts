import { DECK_LIMITS } from '../../../schema/decks.ts';
import { say } from '../session/say.ts';

/** Throws before anything is sent, since a browser reports an upload that the server cuts off as a lost connection. */
export function checkSize(files: readonly File[]): void {
  if (files.length > DECK_LIMITS.files) throw new Error(say('decks.tooMany', DECK_LIMITS.files));
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  if (bytes > DECK_LIMITS.uploadBytes) throw new Error(say('decks.tooLarge', DECK_LIMITS.uploadBytes / 1e6));
}

async function collect(entry: FileSystemEntry, files: File[]): Promise<void> {
  if (entry.name.startsWith('.')) return;
  if (isFile(entry)) {
    const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
    files.push(new File([file], entry.fullPath.slice(1)));
    checkSize(files);
  } else if (isFolder(entry)) {
    const reader = entry.createReader();
    const next = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await next(); batch.length > 0; batch = await next()) {
      for (const inner of batch) await collect(inner, files);
    }
  }
}

// Chromium has no global classes for these, so `instanceof` cannot tell them apart.
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;

/** The files of a drop, with those inside its folders. Call it while the event is being handled. */
export async function droppedFiles(transfer: DataTransfer): Promise<File[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(isFolder)) return [...transfer.files];
  const files: File[] = [];
  for (const entry of entries) await collect(entry, files);
  return files;
}
