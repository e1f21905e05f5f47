/** One way of reaching a position. Nodes are numbered from 1, in the order they are queued. */
export type Node = number;
export const NO_NODE = 0;

/** The nodes that wait to be expanded. Two that wait together never change places. */
export interface Frontier {
  add(node: Node, priority: number, tieBreak: number): void;
  /** `NO_NODE` if there is none. */
  take(): Node;
}

/** First in, first out. Nodes are numbered in that order already, so two counts hold it all. */
export class Queue implements Frontier {
  #taken = NO_NODE;
  #added = NO_NODE;

  add(node: Node): void {
    this.#added = node;
  }

  take(): Node {
    return this.#taken < this.#added ? ++this.#taken : NO_NODE;
  }
}

/** Last in, first out. */
export class Stack implements Frontier {
  readonly #nodes: Node[] = [];

  add(node: Node): void {
    this.#nodes.push(node);
  }

  take(): Node {
    return this.#nodes.pop() ?? NO_NODE;
  }
}
