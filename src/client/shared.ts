import type { Connection, Thread } from './connection.js';
import { launch } from './launch.js';

/** Long enough for a framework to take a tag out and put another in. */
const GRACE_MS = 200;

/** The page's one solver: started on first need, replaced if it dies, ended when nobody holds it. */
class SharedSolver {
  thread?: Thread;
  #choice?: { workerSrc?: string };
  #connection?: Connection;
  #launching?: Promise<Connection>;
  #holders = 0;
  #ending?: ReturnType<typeof setTimeout>;

  /** The first caller's `workerSrc` decides for the page. */
  connect(workerSrc?: string): Promise<Connection> {
    if (this.#connection?.isOpen) return Promise.resolve(this.#connection);
    this.#choice ??= { workerSrc };
    return (this.#launching ??= launch(this.#choice.workerSrc).then((connection) => {
      this.#launching = undefined;
      this.#connection = connection;
      this.thread = connection.thread;
      this.#endIfUnused();
      return connection;
    }));
  }

  /** Keeps the solver alive until the returned function is called, once. */
  hold(): () => void {
    this.#holders++;
    clearTimeout(this.#ending);
    return () => {
      this.#holders--;
      this.#endIfUnused();
    };
  }

  /** Frees the rows that were kept under a key. */
  forget(key: number): void {
    this.#connection?.tell((remote) => remote.forget(key));
  }

  #endIfUnused(): void {
    clearTimeout(this.#ending);
    if (this.#holders === 0) this.#ending = setTimeout(() => this.#connection?.close(), GRACE_MS);
  }
}

export const sharedSolver = new SharedSolver();
