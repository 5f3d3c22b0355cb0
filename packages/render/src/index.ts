export { explanationHtml, standalonePage } from './html/page';
export { STYLE } from './html/style';
export { blocksText, explanationText, type TextOptions } from './terminal/text';
