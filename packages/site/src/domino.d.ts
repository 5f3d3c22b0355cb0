// The package declares its types under an older name.
declare module '@mixmark-io/domino' {
  const domino: { createDocument(html: string, force: true): Document };
  export default domino;
}
