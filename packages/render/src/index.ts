export { explanationHtml, standalonePage } from './html/page';
export { STYLE } from './html/style';
