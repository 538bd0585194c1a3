// The files of a drop or a chooser, each with its path.

export interface FoundFile {
  /** From the folder that was given, whose name comes first. */
  path: string;
  file: File;
}

export function chosenFiles({ files }: HTMLInputElement): FoundFile[] {
  return Array.from(files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file }));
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
    new Promise((resolve, reject) =>
      ask(resolve, (why) => reject(new Error(`${path}:1: cannot read it: ${why.message}`))),
    );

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
