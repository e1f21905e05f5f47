/** Made from worker/ by the build; see vite.config.ts. */
declare module 'virtual:solver' {
  /** The text of a classic worker script. */
  export const workerSource: string;
  /** Starts the same solver on this thread. */
  export function serve(port: MessagePort): void;
}
