// Shows where the learner stands: at the end of a lesson or a quiz, and on the index.
(() => {
  const { chapters, words } = course;
  const { fill } = marking;
  const find = (selector) => document.querySelector(selector);
  const quizzes = chapters.filter((chapter) => chapter.isQuiz);
  const here = chapters.find((chapter) => chapter.topic === document.body.dataset.topic);

  const having = (states, { topic, questions }) =>
    questions.filter(({ name }) => states.includes(storage.saved[`${topic}/${name}`]?.state));
  const right = (quiz) => having(["right"], quiz);
  const done = (chapter) => having(["right", chapter.isQuiz ? "wrong" : "ungraded"], chapter);
  const without = (some, { questions }) => questions.filter((question) => !some.includes(question));
  const open = (chapter) => without(done(chapter), chapter);
  const isScored = (quiz) => quiz.topic in storage.saved;
  const isFinished = (chapter) => (chapter.isQuiz ? isScored(chapter) : !open(chapter).length);
  const link = (address, html) => `<a href="${address}">${html}</a>`;
  const list = (title, items) =>
    items.length ? `<p>${title}</p><ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>` : "";

  function summary(chapter) {
    const total = chapter.questions.length;
    if (chapter.isQuiz && isScored(chapter))
      return fill(words.score, { right: right(chapter).length, total });
    return fill(chapter.isQuiz ? words.answered : words.solved, { done: done(chapter).length, total });
  }

  // On the questions that both quizzes ask, if both were taken.
  function gain(quiz) {
    const pair = [quizzes[0], quiz === quizzes[0] ? quizzes.at(-1) : quiz];
    if (!pair.every((each) => isScored(each) && done(each).length)) return words.noGain;
    const isShared = ({ name }) => pair.every((each) => each.questions.some((q) => q.name === name));
    const [before, after] = pair.map((each) => right(each).filter(isShared).length);
    const change = (after - before).toLocaleString("en", { signDisplay: "always" }).replace("-", "−");
    return fill(words.gain, { before, after, gain: change, total: quiz.questions.filter(isShared).length });
  }

  function scoreCard(quiz) {
    if (!isScored(quiz)) return "";
    const missed = without(right(quiz), quiz).map((question) => question.revisit);
    const lessons = chapters.filter((chapter) => missed.includes(chapter.topic));
    return `<p><strong>${summary(quiz)}</strong> ${fill(words.blank, { count: open(quiz).length })}</p>`
      + (quizzes.length > 1 ? `<p>${gain(quiz)}</p>` : "")
      + list(words.revisit, lessons.map(({ page, title }) => link(page, title)));
  }

  function lessonCard(lesson) {
    if (!lesson.questions.length) return "";
    const links = open(lesson).map(({ anchor, title }) => link(`#${anchor}`, title));
    return `<p><strong>${summary(lesson)}</strong></p>${list(words.open, links)}`;
  }

  // From the page that was last worked on, the first one that is not finished.
  function carryOn() {
    const last = chapters.findIndex((chapter) => chapter.topic === storage.saved.last);
    const next = [...chapters.slice(Math.max(last, 0)), ...chapters].find((each) => !isFinished(each));
    if (!next) return `<strong>${words.finished}</strong>`;
    const anchor = done(next).length ? `#${open(next)[0]?.anchor ?? "scoring"}` : "";
    return link(next.page + anchor, `${last < 0 ? words.start : words.carryOn} <b>${next.title}</b>`);
  }

  const shown = new Map();
  function put(element, html) {
    if (shown.get(element) !== html) element.innerHTML = html;
    shown.set(element, html);
  }

  storage.watch(() => {
    find("#not-kept").hidden = storage.isKept;
    if (find("#carry-on")) put(find("#carry-on"), carryOn());
    if (here) {
      put(find("#standing"), here.isQuiz ? scoreCard(here) : lessonCard(here));
      if (here.isQuiz) find("#review").hidden = !isScored(here);
      return;
    }
    find("#start-again").hidden = !Object.keys(storage.saved).length;
    for (const chapter of chapters) {
      const isBegun = done(chapter).length || isScored(chapter);
      const line = find(`[data-progress="${chapter.topic}"]`);
      put(line, isBegun ? summary(chapter) : "");
      line.classList.toggle("finished", isFinished(chapter));
    }
  });

  find("#erase")?.addEventListener("click", () => {
    storage.change(Object.fromEntries(Object.keys(storage.saved).map((key) => [key, null])));
    find("#start-again").open = false;
    find("#carry-on a").focus();
  });
  storage.refresh();
})();
