// Takes answers, and shows each form as its saved entry says:
// { draft: the fields now, given: the fields when last sent, state, tried }.
// A quiz has an entry of its own too: "scored", "explained" or none.
(() => {
  const { topic } = document.body.dataset;
  if (!topic) return;
  const { isQuiz } = course.chapters.find((chapter) => chapter.topic === topic);
  const isTry = (state) => ["wrong", "right", "ungraded"].includes(state);
  const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

  function setUp(form) {
    const { name, kind } = form.dataset;
    const key = `${topic}/${name}`;
    const table = kind && JSON.parse(form.querySelector("script").textContent);
    const inputs = [...form.querySelectorAll("input, textarea")];
    const options = [...form.querySelectorAll(".option")];
    const card = form.querySelector(".verdict");
    const entry = () => storage.saved[key] ?? {};
    const typed = () => Object.fromEntries(inputs.map((input) => [input.name, input.value]));

    function sent(given) {
      const { state } = marking.judge(kind, table, given);
      return { [key]: { draft: given, given, state, tried: entry().tried || isTry(state) } };
    }
    // A changed answer puts a quiz's score away, or the score would tell what is right.
    const change = (changes) => storage.change({ ...changes, [topic]: null, last: topic });
    const send = (given) => same(given, entry().given) && same(given, entry().draft) || change(sent(given));

    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (inputs.length) return send(typed());
      const answer = event.submitter.value;
      // In a quiz, a second tap takes the answer back.
      if (isQuiz && entry().given?.answer === answer) change({ [key]: null });
      else send({ answer });
    });
    form.addEventListener("input", () => change({ [key]: { ...entry(), draft: typed() } }));
    // Where nothing can be sent, opening the solution stands for the try.
    if (!kind)
      form.querySelector(".solution summary").addEventListener("click", () =>
        storage.change({ [key]: { tried: true } }));

    let shown = "";
    function show() {
      const { draft = {}, given, tried = false } = entry();
      const isSilent = isQuiz && storage.saved[topic] !== "explained";
      for (const input of inputs)
        if (input.value !== (draft[input.name] ?? "")) input.value = draft[input.name] ?? "";
      for (const option of options) option.setAttribute("aria-pressed", option.value === given?.answer);

      const isCurrent = given && same(given, draft);
      let { state, html } = isCurrent ? marking.judge(kind, table, given) : { state: "", html: "" };
      if (isSilent && isTry(state)) {
        const label = options.find((option) => option.value === given.answer)?.firstChild.textContent;
        const answer = label ?? Object.values(given).join(", ");
        const direction = label ? document.dir : "ltr";
        html = marking.fill(`${course.words.noted} <b dir="${direction}">{answer}</b>`, { answer });
        state = "noted";
      }
      if (html !== shown) card.innerHTML = shown = html; // a screen reader reads each change aloud
      form.dataset.state = state;
      const isOpen = isQuiz ? !isSilent : tried;
      form.dataset.help = isSilent ? "none"
        : state === "ungraded" ? "none"
        : state === "right" || isQuiz ? "solution"
        : tried || !kind ? "all" : "hints";
      for (const fold of document.querySelectorAll(`[data-after="${name}"]`)) {
        if (fold.classList.contains("earned") !== isOpen) fold.open = isOpen;
        fold.classList.toggle("earned", isOpen);
        fold.hidden = isSilent;
      }
    }
    storage.watch(show);
    // What is typed counts towards a quiz's score, sent or not.
    return () => (entry().draft ? sent(entry().draft) : {});
  }

  const collectors = [...document.querySelectorAll("form.ask")].map(setUp);
  document.querySelector("#show-score")?.addEventListener("click", () =>
    storage.change(Object.assign({ [topic]: "scored", last: topic }, ...collectors.map((sent) => sent()))));
  document.querySelector("#explain")?.addEventListener("click", () => {
    storage.change({ [topic]: "explained" });
    const first = document.querySelector("main h3");
    first.tabIndex = -1;
    first.focus();
    first.scrollIntoView();
  });
})();
