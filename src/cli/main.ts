#!/usr/bin/env node
import { generate } from '../batch/write/generate.js';
import { PuzzleError } from '../core/problem.js';
import { DistanceTable } from '../core/table.js';
import { VERSION } from '../core/version.js';
import { parseArguments, type Request } from './arguments.js';
import { checkFiles, solveFile } from './commands.js';
import { HELP } from './help.js';
import { complain, exitWhenOutputFails, UsageError, write } from './io.js';

/** Returns whether all was well. */
async function carryOut(request: Request): Promise<boolean> {
  if (request.command === 'help' || request.command === 'version') {
    await write(request.command === 'help' ? HELP : `${VERSION}\n`);
    return true;
  }
  const table = new DistanceTable(request.puzzle).finish();
  if (request.command === 'solve')
    return solveFile(table, request.file, request.format, request.column);
  if (request.command === 'check')
    return checkFiles(table, request.input, request.output, request.column);
  for (const chunk of generate(table, request.set)) await write(chunk);
  return true;
}

async function main(args: string[]): Promise<number> {
  let request: Request;
  try {
    request = parseArguments(args);
  } catch (error) {
    // Node's own advice, after its first sentence, is about a case that is rarely the user's.
    complain((error as Error).message.replace(/ To specify a positional.*|\n.*/s, ''));
    complain('See diamond-puzzle --help.');
    return 2;
  }
  try {
    return (await carryOut(request)) ? 0 : 1;
  } catch (error) {
    if (!(error instanceof PuzzleError || error instanceof UsageError)) throw error;
    complain(`error: ${error.message}`);
    return error instanceof PuzzleError && error.code === 'binary-input' ? 1 : 2;
  }
}

exitWhenOutputFails();
process.exitCode = await main(process.argv.slice(2));
