// Machine-written Simplified Chinese for the sentences that the widget shares with the command.
import type { Remark } from '../../judge/verdict.js';
import type { Wording } from '../../core/wording.js';

export const CHINESE_WORDING: Wording = {
  'position-character': '“{text}”含有“{character}”，它不是数字。',
  'position-grouping': '“{text}”既不是连写的数字，也不是逐个分开的数字。',
  'position-length': '“{text}”有 {found} 位，而局面应有 {size} 位。',
  'position-tile': '“{text}”含有 {tile}，但棋子最大为 {highest}。',
  'position-repeat': '“{text}”重复了 {tile}，缺少 {missing}。',
  'position-missing': '局面为空。',
  'extra-text': '“{text}”在局面之外还有其他文字。注释请以 # 开头。',
  'unclosed-quote': '此处的引号没有闭合。',
  'line-too-long': '这一行超过 16 MiB。',
  'count-mismatch': '声明的数量是 {count}，实际有 {found} 个局面。',
  'no-positions': '输入中没有局面。',
  'binary-input': '这不是 UTF-8 或 UTF-16 文本。请先另存为纯文本或 CSV。',
  'input-too-large': '输入超过 256 MiB。命令行不限大小。',
  'unreadable-input': '无法读取输入。如果是文件，请重新选择。',
  'title-skipped': '已跳过标题“{text}”。',
  'titles-skipped': '还跳过了数据上方的 {count} 行文字。',
  'table-column': '已按表格读取，局面取自第 {column} 列。',
  'zero-restored': '已将“{text}”读作 0{text}，其余同理：电子表格会去掉开头的零。',
  'count-or-position': '已将“{text}”读作数量。如果它是局面：{cause}',
  'bad-board':
    '“{text}”不是棋盘。请使用 diamond、tricky-six、3x3 这样的网格，或 0-1 1-2 2-0 这样的边。',
  'bad-side': '“{text}”不是边。请用短横线连接两个不同的格，如 0-1。',
  'board-size': '棋盘应有 2 到 10 格，而“{text}”有 {size} 格。',
  'bad-goal': '目标与棋盘不符：{cause}',
  'bad-option': '{name} 不能是“{text}”（应为 {expected}）。',
  'empty-distance': '没有距离为 {distance} 的局面。最大距离是 {greatest}。',
  'solver-failed': '求解器意外停止，请重试。',
  atLine: '第 {line} 行：{message}',
};

export const CHINESE_VERDICT: Record<Remark['key'], string> = {
  allRight: '{count} 个答案全部正确。',
  noneWrong: '{count} 个答案正确。',
  someWrong: '{count} 个答案中有 {wrong} 个不同。',
  missingLines: '输出少了 {count} 行。',
  extraLines: '输出多了 {count} 行。',
  firstWrong: '第一个错误：第 {line} 行，{position}。应为 {distance}，实为 {answer}。',
  shallowestWrong: '最浅的错误：第 {line} 行，{position}。应为 {distance}，实为 {answer}。',
  bothWrong: '第一个也是最浅的错误：第 {line} 行，{position}。应为 {distance}，实为 {answer}。',
  'wrong-centre': '可能的原因：把中心连到了 1、3、5 格。它与 2、4、6 格相邻。',
  'inverse-reading': '可能的原因：把第 i 位读成了“棋子 i 所在的格”。它是第 i 格上的棋子。',
  'unsolvable-marker': '可能的原因：无解的局面没有输出 -1。',
  'off-by-one': '可能的原因：所有距离都差 1。目标本身的距离是 0。',
};
