import { build } from 'esbuild';

/** The one script of a page that `aoc explain --html` writes, and the files that went into it. */
export async function bundleViewer(root: string): Promise<{ script: string; sources: string[] }> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['packages/render/src/viewer/standalone.ts'],
    banner: {
      js: '/*! Contains d3-zoom and the D3 modules that it needs: ISC licence, copyright Mike Bostock. Contains gifenc: MIT licence, copyright Matt DesLauriers. */',
    },
    bundle: true,
    minify: true,
    target: 'es2022',
    metafile: true,
    write: false,
  });
  return { script: outputFiles[0].text, sources: Object.keys(metafile.inputs) };
}
