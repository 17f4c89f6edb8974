import { MAX_RECORD_BYTES, readRecordInWords } from '@rollbook/record';
import { messageOf } from '../../api/client.js';
import { t } from '../../ui/words.js';
import { memoryOf, review, type Review } from './review.js';

export type Opened = { readonly review: Review } | { readonly fileName: string; readonly unreadable: string };

/** `show` is called again as the bots' verdict and the analysis come in. */
export async function openFile(file: File, show: (opened: Opened) => void): Promise<void> {
  const fileName = file.name;
  // One byte over the limit is enough to be refused, so a huge file is never read whole.
  const buffer = await file
    .slice(0, MAX_RECORD_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  if (buffer === null)
    return show({ fileName, unreadable: t('This cannot be read. It may be a folder, or have been moved.') });
  const bytes = new Uint8Array(buffer);
  const read = readRecordInWords(bytes);
  if ('unreadable' in read) return show({ fileName, unreadable: t(read.unreadable) });
  await review(read.record, { fileName, memory: memoryOf(read.record.gameId), bytes }, (review) =>
    show({ review }),
  ).catch((error: unknown) => show({ fileName, unreadable: messageOf(error) }));
}
