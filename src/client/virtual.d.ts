/** Made from worker/ by the build; see build/inline-worker.ts. */
declare module 'virtual:solver' {
  /** The text of a classic worker script. */
  export const workerSource: string;
}
