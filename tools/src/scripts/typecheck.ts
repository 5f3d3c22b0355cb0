/**
 * `typecheck <folder>`: checks one package's types against the current source of those that it imports. Plain `tsc`
 * would check those too, by this package's options: a stricter option in a user's day would find faults in core.
 */
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Diagnostic } from 'typescript';

// `import` would first scan all of the compiler for its names, which takes half a second.
const ts: typeof import('typescript') = createRequire(import.meta.url)('typescript');

function faultsIn(configPath: string): readonly Diagnostic[] {
  const unreadable: Diagnostic[] = [];
  const config = ts.getParsedCommandLineOfConfigFile(configPath, undefined, {
    ...ts.sys,
    onUnRecoverableConfigFileDiagnostic: (fault) => unreadable.push(fault),
  });
  if (!config) return unreadable;
  const program = ts.createProgram(config.fileNames, config.options);
  const ownFiles = program.getSourceFiles().filter((file) => !program.isSourceFileFromExternalLibrary(file));
  return ts.sortAndDeduplicateDiagnostics([
    ...ts.getConfigFileParsingDiagnostics(config),
    ...ownFiles.flatMap((file) => ts.getPreEmitDiagnostics(program, file)),
  ]);
}

export default function typecheck(root: string, [folder]: string[]): void {
  const faults = faultsIn(join(root, folder, 'tsconfig.json'));
  const format = process.stdout.isTTY ? ts.formatDiagnosticsWithColorAndContext : ts.formatDiagnostics;
  const host = { getCurrentDirectory: () => root, getCanonicalFileName: String, getNewLine: () => '\n' };
  process.stdout.write(format(faults, host));
  process.exitCode = faults.length > 0 ? 1 : 0;
}
