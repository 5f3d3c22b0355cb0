/** Numbers the shapes of records, so that a key holds one number in place of its fields' names. */
import { notComparable } from './content';

/** A class, and the names of an instance's fields in the order in which their values are written. */
export interface Shape {
  readonly id: number;
  readonly names: readonly string[];
  /** Undefined for a plain record. */
  readonly prototype: object | undefined;
}

/** A node of a trie of field names. Following a record's names from the root finds its shape, and makes no garbage. */
export class FieldPath {
  shape: Shape | undefined = undefined;
  /** Whether the names came in the order of the shape's own. */
  isInOrder = false;
  private readonly names: string[] = [];
  private readonly children: FieldPath[] = [];

  after(name: string): FieldPath {
    const { names, children } = this;
    for (let index = 0; index < names.length; index++) if (names[index] === name) return children[index];
    // A dictionary can bring any number of names, and a short list keeps the search quick.
    if (names.length === MOST_CHILDREN) return new FieldPath();
    names.push(name);
    return children[children.push(new FieldPath()) - 1];
  }
}

const MOST_CHILDREN = 64;
const PRIVATE_FIELD = /[\s{;}/]#[\p{ID_Start}_$][\p{ID_Continue}$]*\s*[=;}\n]/u;

export class Shapes {
  readonly all: Shape[] = [];
  readonly plainRoot = new FieldPath();
  private classRoots: Map<object, FieldPath> | undefined = undefined;
  private readonly bySortedNames = new Map<string, Shape[]>();

  /** Refuses a class whose instances may differ in something that cannot be read. */
  rootOf(prototype: { constructor: unknown }): FieldPath {
    let root = (this.classRoots ??= new Map<object, FieldPath>()).get(prototype);
    if (root) return root;
    for (let at: object | null = prototype; at; at = Object.getPrototypeOf(at)) {
      const source = String(at.constructor);
      if (Object.getPrototypeOf(at) && (source.includes('[native code]') || PRIVATE_FIELD.test(source)))
        throw notComparable(`${nameOf(prototype)}, which has fields that are not public`);
    }
    this.classRoots.set(prototype, (root = new FieldPath()));
    return root;
  }

  /** Gives the end of a path its shape. The first order in which some names come is the shape's order. */
  settle(path: FieldPath, record: object, prototype: object | undefined): Shape {
    const names: string[] = [];
    for (const name in record) names.push(name);
    if (prototype && names.length === 0)
      throw notComparable(`${nameOf(prototype)}, which has no public fields`);
    const sorted = JSON.stringify(names.toSorted());
    const alike = this.bySortedNames.get(sorted) ?? [];
    let shape = alike.find((other) => other.prototype === prototype);
    if (!shape) {
      // Whether `new Spot(1, 2)` is meant to be `{ x: 1, y: 2 }` cannot be known.
      if (alike.length > 0 && !(prototype && alike[0].prototype))
        throw notComparable(
          `${nameOf(prototype ?? alike[0].prototype)} beside a record with the same fields`,
        );
      this.all.push((shape = { id: this.all.length, names, prototype }));
      this.bySortedNames.set(sorted, [...alike, shape]);
    }
    path.isInOrder = shape.names.every((name, index) => name === names[index]);
    return (path.shape = shape);
  }
}

function nameOf(prototype: object | undefined): string {
  return `an instance of ${prototype?.constructor?.name || 'a class'}`;
}
