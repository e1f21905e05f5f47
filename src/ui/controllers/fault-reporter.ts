import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Fault } from '../../core/problem.js';
import type { Model } from '../../model/model.js';

/** Reports each bad attribute once, for as long as it stays bad. */
export class FaultReporter implements ReactiveController {
  readonly #model: Model;
  readonly #report: (fault: Fault) => void;
  #reported: string[] = [];

  constructor(host: ReactiveControllerHost, model: Model, report: (fault: Fault) => void) {
    host.addController(this);
    this.#model = model;
    this.#report = report;
  }

  hostUpdated(): void {
    const { faults } = this.#model;
    const before = this.#reported;
    const now = (this.#reported = faults.map((fault) => JSON.stringify(fault)));
    faults.filter((_, index) => !before.includes(now[index])).forEach(this.#report);
  }
}
