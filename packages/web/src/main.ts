import { STYLE } from '@aoc/render';
import { Page } from './page';
import './page.css';
import { element } from './view';

document.head.prepend(element('style', { textContent: STYLE }));
new Page().listen();
