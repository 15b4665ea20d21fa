// The speaker's window is the deck itself, opened with ?speaker=START, beside its notes.
// Each window tells the other what it shows. Files on a disk are strangers to each other, so that
// is done by messages, and the speaker's keeps calling: a new deck has forgotten who is listening.
started.then(() => {
  const deck = location.pathname.split("/").slice(-2).join("/");
  const slider = () => current().querySelector("input");
  let other = isSpeaker ? opener : null;
  let changed = isSpeaker ? 0 : Date.now(); // messages may cross, and the later change wins
  let following = false;
  const send = (message) => other?.postMessage({ deck, changed, ...message }, "*");

  function tell() {
    const { indexh, indexf, paused } = Reveal.getState();
    const place = { indexh, indexv: 0, indexf, paused };
    send({ place, hash: here(), reply: current().dataset.shown, frame: slider()?.valueAsNumber });
  }

  function follow(news) {
    following = true;
    changed = news.changed;
    Reveal.setState(news.place);
    showReply(news.reply);
    current().querySelector(".actlib-explorer")?.showFrame(news.frame);
    following = false;
  }

  addEventListener("deck-changed", () => {
    if (following) return;
    changed = Math.max(Date.now(), changed + 1);
    tell();
  });
  addEventListener("message", ({ source, data }) => {
    if (!source || (isSpeaker ? source !== opener : source.opener !== window)) return;
    other = source;
    if (data.deck !== deck)
      isSpeaker ? location.replace(`../${data.deck}${location.search}${data.hash}`) : tell();
    else if ("leave" in data) leave(data.leave);
    else if (data.place && data.changed > changed) follow(data);
    else if (data.changed < changed) tell();
  });

  if (!isSpeaker) {
    // By its code, since an Arabic keyboard has another letter on that key.
    addEventListener("keydown", ({ code, ctrlKey, metaKey, altKey }) => {
      if (code !== "KeyS" || ctrlKey || metaKey || altKey) return;
      if (other && !other.closed) other.focus();
      else open(`?speaker=${Date.now()}${here()}`, "", "width=1200,height=720");
    });
    return;
  }

  addEventListener("deck-leaving", (event) => {
    if (!other || other.closed) return;
    event.preventDefault();
    send({ leave: event.detail });
  });

  const [notes, preview, clock] = ["notes", "preview", "clock"].map((id) => document.getElementById(id));
  let shown;
  function showNotes() {
    if (shown === current()) return;
    shown = current();
    notes.innerHTML = shown.querySelector(".notes")?.innerHTML ?? "";
    notes.scrollTop = 0;
    const next = shown.nextElementSibling;
    if (next) fit(next);
    preview.replaceChildren(...(next ? [next.cloneNode(true)] : []));
    for (const name of ["id", "hidden"]) preview.firstChild?.removeAttribute(name);
  }
  addEventListener("deck-changed", showNotes);
  showNotes();

  // The start is kept in the address, so the clock runs on through a change of deck.
  clock.onclick = () => history.replaceState(null, "", `?speaker=${Date.now()}${here()}`);
  function tick() {
    const start = +new URLSearchParams(location.search).get("speaker");
    const seconds = Math.floor((Date.now() - start) / 1000);
    clock.textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    send({});
  }
  setInterval(tick, 200);
  tick();
});
