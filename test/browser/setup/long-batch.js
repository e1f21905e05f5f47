import { deliver, mount } from './helpers.js';

/** The batch view, with a dropped file of so many times 50,000 lines. */
export async function mountLongBatch(chunks) {
  const reader = await mount('view="batch"');
  const file = new File(Array(chunks).fill('0365214\n'.repeat(50_000)), 'long.txt');
  deliver(await reader.find('[part=input]'), 'drop', { file });
  return reader;
}
