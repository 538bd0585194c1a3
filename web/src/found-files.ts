// The files of a drop or a chooser, each with its path.

import { element, onClick } from "./dom";
import { causeOf } from "./words";

export interface FoundFile {
  /** From the folder that was given, whose name comes first. */
  path: string;
  file: File;
}

/** In the tool's words. */
export function cannotRead(path: string, cause: unknown): Error {
  return new Error(`${path}:1: cannot read it: ${causeOf(cause)}`, { cause });
}

/** Lets a button open a hidden file input. */
export function onChoice(buttonId: string, inputId: string, take: (files: FoundFile[]) => void): void {
  const chooser = element(inputId, HTMLInputElement);
  onClick(buttonId, () => chooser.click());
  chooser.addEventListener("change", () => {
    take(Array.from(chooser.files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file })));
    // So that the same file can be chosen again, once it is mended.
    chooser.value = "";
  });
}

/** Not by `getAsFileSystemHandle` or a library that uses it: Chromium silently skips names with `?` or `<` there. */
export async function droppedFiles({ items }: DataTransfer): Promise<FoundFile[]> {
  // The items are gone after the first wait.
  const found = Array.from(items, async (item): Promise<FoundFile[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesBelow(entry);
    return file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(found)).flat();
}

async function filesBelow(entry: FileSystemEntry): Promise<FoundFile[]> {
  const path = entry.fullPath.slice(1);
  const answerTo = async <Answer>(
    ask: (done: (answer: Answer) => void, fail: ErrorCallback) => void,
  ): Promise<Answer> =>
    new Promise((resolve, reject) => ask(resolve, (why) => reject(cannotRead(path, why))));

  if (entry.isFile)
    return [{ path, file: await answerTo<File>((...ends) => (entry as FileSystemFileEntry).file(...ends)) }];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: FoundFile[] = [];
  // They come a hundred at a time.
  for (;;) {
    const batch = await answerTo<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return found;
    // The tool passes hidden ones over too, and `.git` alone may have thousands.
    const shown = batch.filter(({ name }) => !name.startsWith("."));
    found.push(...(await Promise.all(shown.map(filesBelow))).flat());
  }
}
