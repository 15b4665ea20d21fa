// The speaker's window is the deck itself, opened with ?speaker=START, beside its notes.
// Each window tells the other what it shows. Files on a disk are strangers to each other, so that
// is done by messages, and the speaker's keeps calling: a new deck has forgotten who is listening.
started.then(() => {
  const deck = location.pathname.split("/").slice(-2).join("/");
  const slider = () => current().querySelector("input");
  let other = isSpeaker ? opener : null;
  let inStep = !isSpeaker;
  let following = false;
  const send = (message) => other?.postMessage({ deck, ...message }, "*");

  function tell() {
    const { indexh, indexf, paused } = Reveal.getState();
    const place = { indexh, indexv: 0, indexf, paused };
    if (inStep && !following)
      send({ place, reply: current().dataset.shown, frame: slider()?.valueAsNumber });
  }

  function follow({ place, reply, frame }) {
    following = inStep = true;
    Reveal.setState(place);
    showReply(reply);
    current().querySelector(".actlib-explorer")?.showFrame(frame);
    following = false;
  }

  addEventListener("deck-changed", tell);
  addEventListener("message", ({ source, data }) => {
    if (!source || (isSpeaker ? source !== opener : source.opener !== window)) return;
    const isNew = other !== source;
    other = source;
    if (data.deck === deck && data.place) follow(data);
    else if (data.deck === deck && "leave" in data) leave(data.leave);
    else if (isSpeaker) location.replace(`../${data.deck}${location.search}`);
    else if (isNew || data.deck !== deck || !data.inStep) tell();
  });

  if (!isSpeaker) {
    // By its code, since an Arabic keyboard has another letter on that key.
    addEventListener("keydown", ({ code, ctrlKey, metaKey, altKey }) => {
      if (code !== "KeyS" || ctrlKey || metaKey || altKey) return;
      if (other && !other.closed) other.focus();
      else open(`?speaker=${Date.now()}${location.hash}`, "", "width=1200,height=720");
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
  clock.onclick = () => history.replaceState(null, "", `?speaker=${Date.now()}${location.hash}`);
  function tick() {
    const start = +new URLSearchParams(location.search).get("speaker");
    const seconds = Math.floor((Date.now() - start) / 1000);
    clock.textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    send({ inStep });
  }
  setInterval(tick, 200);
  tick();
});
