import type { Phrase } from '../language.js';

export const input: Phrase = ['Input', '输入'];
export const inputHint: Phrase = [
  'Type or paste positions, or drop a file. For example:',
  '输入或粘贴局面，或拖入文件。例如：',
];
export const replaceHint: Phrase = [
  'Type or paste here to replace it.',
  '在此输入或粘贴即可替换。',
];
export const trySample: Phrase = ['Try the sample', '试试样例'];
export const chooseFile: Phrase = ['Choose a file', '选择文件'];
export const clear: Phrase = ['Clear', '清除'];
export const longText: Phrase = ['Long text', '长文本'];
export const characters: Phrase = ['{count} characters', '{count} 个字符'];
export const bytes: Phrase = ['{count} {count|byte|bytes}', '{count} 字节'];
export const noResults: Phrase = [
  'Answers appear here as you type. Choose one to watch it play.',
  '答案会随输入显示在这里。选择一个即可播放。',
];
export const solving: Phrase = ['Solving', '正在求解'];
export const batchCancelled: Phrase = [
  'Cancelled. Only the rows read so far are listed.',
  '已取消。只列出已读取的行。',
];
export const solved: Phrase = ['Solved', '有解'];
export const unsolvable: Phrase = ['Unsolvable', '无解'];
export const invalid: Phrase = ['Invalid', '无效'];
export const line: Phrase = ['Line', '行'];
export const jump: Phrase = ['Go', '跳转'];
export const show: Phrase = ['Show', '显示'];
export const playRow: Phrase = ['Play this case', '播放此局面'];
export const firstPage: Phrase = ['First page', '第一页'];
export const previousPage: Phrase = ['Previous page', '上一页'];
export const nextPage: Phrase = ['Next page', '下一页'];
export const lastPage: Phrase = ['Last page', '最后一页'];
export const pageOf: Phrase = ['{page} of {pages}', '{page} / {pages}'];
export const output: Phrase = ['Output', '输出'];
export const formats = {
  judge: ['Judge', '评测格式'],
  paths: ['With paths', '含路径'],
  udlr: ['Letters', '字母'],
  csv: ['CSV', 'CSV'],
  jsonl: ['JSON Lines', 'JSON Lines'],
} satisfies Record<string, Phrase>;
export const copy: Phrase = ['Copy', '复制'];
export const download: Phrase = ['Download', '下载'];
export const writing: Phrase = ['Writing…', '正在生成…'];
export const copied: Phrase = ['Copied.', '已复制。'];
export const notCopied: Phrase = ['Could not copy. Download it instead.', '无法复制，请改用下载。'];
export const downloaded: Phrase = ['Download started.', '已开始下载。'];
export const compare: Phrase = ['Compare with my output', '与我的输出比较'];
export const yourOutput: Phrase = ['Your program’s output', '你的程序的输出'];
export const outputHint: Phrase = ['One answer a line.', '每行一个答案。'];
export const inputFirst: Phrase = [
  'Now give the input that this output answers.',
  '请再给出这份输出对应的输入。',
];
export const comparing: Phrase = ['Comparing…', '正在比较…'];
export const makeTests: Phrase = ['Make tests', '生成测试数据'];
export const count: Phrase = ['Count', '数量'];
export const seed: Phrase = ['Seed', '种子'];
export const generate: Phrase = ['Generate', '生成'];
export const generatedTests: Phrase = ['Generated tests', '生成的测试数据'];
export const testsHint: Phrase = [
  'No count gives every position, and distance -1 unsolvable ones. The same seed gives the same set.',
  '不填数量则生成全部局面；距离 -1 表示无解。种子相同，结果相同。',
];
