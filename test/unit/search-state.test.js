import { describe, expect, it } from 'vitest';
import { Model } from '../../src/model/model.js';
import { jobs as searchJobs } from '../../worker/search-jobs.js';

async function resultOf(job) {
  for (;;) {
    const { done, value } = await job.next();
    if (done) return value;
  }
}

/** The search of a model, and `fetch`, which plays the view's part in asking the solver. */
async function open(options = {}) {
  const news = [];
  const model = new Model({ changed() {}, announce: (type, detail) => news.push([type, detail]) });
  const { search } = model;
  for (const [name, value] of Object.entries(options)) model.set(name, value);
  async function fetch() {
    const question = [model.scene.puzzle, model.scene.start, search.method];
    search.learnOverview(await resultOf(searchJobs.searchOverview(...question)));
    search.learnFrame(await resultOf(searchJobs.searchFrame(...question, search.at)));
  }
  await fetch();
  return { model, search, news, fetch };
}

describe('a prediction', () => {
  it('is marked once, however often it is answered', async () => {
    const { search, news, fetch } = await open({ searchPredict: true, searchStep: 1 });
    for (const position of ['2013456', '2130456']) search.toggleGuess(position);
    search.answer();
    search.answer();
    await fetch();
    search.answer();
    expect(search.quiz).toMatchObject({ step: 1, isAnswered: true });
    expect(news).toEqual([
      ['puzzle-step', { step: 2 }],
      ['puzzle-predict', { step: 2, right: true }],
    ]);
  });

  it('cannot be answered while it is about a step that has gone', async () => {
    const { search, news } = await open({ searchPredict: true });
    search.step(5);
    search.answer();
    expect(news).toEqual([['puzzle-step', { step: 5 }]]);
  });

  it('does not bring old marks back', async () => {
    const { search, fetch } = await open({ searchPredict: true });
    search.answer();
    search.step(1);
    search.step(-1);
    await fetch();
    expect(search.quiz).toMatchObject({ step: 1, isAnswered: false });
  });
});

it('begins the reader’s choice of search at step 0, but keeps the page’s step', async () => {
  const { model, search, fetch } = await open({ searchStep: 100 });
  model.set('searchAlgorithm', 'astar');
  await fetch();
  expect(search.at).toBe(23);
  search.inspect('0123456');
  search.choose({ weight: 3 });
  await fetch();
  expect(search).toMatchObject({ at: 0, end: 36, inspected: undefined });
});

it('can be interrupted, and shares what it has done with the next job', async () => {
  const { model, search } = await open();
  const question = [model.scene.puzzle, '2410653', { ...search.method, algorithm: 'iddfs' }];
  const progress = async () => (await searchJobs.searchOverview(...question).next()).value.done;
  const [first, second] = [await progress(), await progress()];
  expect(first).toBeLessThan(10_000);
  expect(second).toBeGreaterThan(first);
});
