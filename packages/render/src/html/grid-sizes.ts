/** A tile's side in the drawing's own units. */
export const CELL = 10;
/** On smaller tiles characters cannot be read, so colour alone has to tell. */
export const LEGIBLE_TILE_PX = 9;
