export const HELP = `Solve the diamond sliding puzzle (POJ 3221), and its relatives.

Usage:
  diamond-puzzle [file] [--format F]   answer a batch from a file or standard input
  diamond-puzzle generate --all [--distance D]
  diamond-puzzle generate --count N [--distance D] [--seed S]
  diamond-puzzle check INPUT OUTPUT    compare a program's output with the right answers

Options:
  --format F     judge (the default), paths, csv or jsonl
  --column C     the table's column or the JSON field that holds the positions:
                 a name, or a number from 1
  --board B      diamond (the default), tricky-six, a grid such as 3x3,
                 or a list of sides such as "0-1 1-2 2-0 2-3"
  --goal G       the position to reach
  --all          every position, ascending
  --count N      N positions, without repeats while enough exist
  --distance D   only positions D moves from the goal; -1 for unsolvable ones
  --seed S       any text; the same seed gives the same set (default 1)
  -h, --help
  -v, --version

A file named - is standard input.
Exit status: 0 all is well, 1 bad input or a wrong answer, 2 wrong usage or an unreadable file.

Example:
  printf '3\\n1324506\\n2410653\\n0123456\\n' | diamond-puzzle --format paths
`;
