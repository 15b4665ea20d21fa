// Turns slides, fits their text, and shows the replies and frames that Python prepared.
const query = new URLSearchParams(location.search);
const isSpeaker = query.has("speaker");
const current = () => Reveal.getCurrentSlide();
const here = () => `#${Reveal.getSlidePath()}`; // reveal.js is up to a second late with the address
const announce = (name, detail) => dispatchEvent(new CustomEvent(name, { detail, cancelable: true }));
document.documentElement.classList.toggle("speaker", isSpeaker);

// The largest text, in px, with which all of the slide fits. Hidden steps keep their room.
function fit(slide) {
  const parts = [...slide.children].filter((part) => part.offsetHeight);
  const floor = slide.clientHeight - parseFloat(getComputedStyle(slide).paddingBottom);
  const spills = (part) =>
    part.offsetTop + part.offsetHeight > floor + 1 || part.scrollWidth > part.clientWidth + 2;
  for (let size = 36; size >= 12; size--) {
    slide.style.fontSize = `${size}px`;
    if (!parts.some(spills)) break;
  }
}

function showReply(key = "") {
  current().dataset.shown = key;
  for (const reply of current().querySelectorAll(".reply"))
    reply.classList.toggle("shown", reply.dataset.reply === key);
  const right = current().querySelector(".answer.visible")?.dataset.right;
  for (const option of current().querySelectorAll(".option")) {
    option.setAttribute("aria-pressed", option.value === key);
    option.classList.toggle("right", option.value === right);
  }
}

function showStep() {
  showReply();
  const explorer = current().querySelector(".actlib-explorer");
  const step = [...current().querySelectorAll(".visible[data-frame]")].at(-1);
  explorer?.showFrame(+(step?.dataset.frame ?? explorer.querySelector("input").dataset.start));
  announce("deck-changed");
}

function showSlide() {
  // Tab must not reach a slide that is out of sight.
  for (const slide of Reveal.getSlides()) slide.inert = slide !== current() && !Reveal.isOverview();
  fit(current());
  showStep();
}

// Page Up undoes a step into the next deck. The speaker's window leaves both to the audience's.
function leave(forward) {
  if (!announce("deck-leaving", forward)) return;
  const { href } = document.querySelector("#onward");
  history.replaceState(null, "", here());
  if (forward && href) location.href = `${href}?onward`;
  if (!forward && query.has("onward")) history.back();
}

function turn(forward) {
  const fragments = Reveal.availableFragments();
  if (forward && Reveal.isLastSlide() && !fragments.next) leave(true);
  else if (!forward && Reveal.isFirstSlide() && !fragments.prev) leave(false);
  else forward ? Reveal.next() : Reveal.prev();
}

// A slider that was reached with Tab keeps the left and right arrows, as far as its ends.
function sliderKeeps({ target, key }) {
  const end = { ArrowLeft: "0", ArrowRight: target.max }[key];
  return target.matches("input") && (end ? target.value !== end : /^(Home|End|Tab|Shift)$/.test(key));
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.altKey || event.metaKey || sliderKeeps(event)) return;
  const rtl = document.dir === "rtl";
  const forward = {
    PageDown: true, ArrowDown: true, ArrowRight: !rtl, " ": !event.shiftKey,
    PageUp: false, ArrowUp: false, ArrowLeft: rtl,
  }[key];
  if (forward !== undefined || target.matches("input")) target.blur();
  if (forward === undefined || Reveal.isOverview()) return;
  event.preventDefault();
  event.stopPropagation();
  Reveal.isPaused() ? Reveal.togglePause() : turn(forward);
}, true);

addEventListener("pointerup", () => setTimeout(() => {
  if (document.activeElement.matches("input")) document.activeElement.blur();
}));

addEventListener("click", ({ target }) => {
  const link = target.closest("a.translation"); // the other language opens at the same slide
  if (link) link.hash = here();
  const key = target.closest("button")?.value;
  if (!key) return;
  showReply(key === current().dataset.shown ? "" : key);
  announce("deck-changed");
});

for (const explorer of document.querySelectorAll(".actlib-explorer")) {
  const slider = explorer.querySelector("input");
  slider.dataset.start = slider.value;
  slider.addEventListener("input", () => announce("deck-changed"));
  explorer.dataset.preventSwipe = "";
}

const started = Reveal.initialize({
  width: 1280, height: 720, margin: 0, minScale: 0.1, maxScale: 4, center: false, display: "flex",
  transition: "none", backgroundTransition: "none", controls: false, slideNumber: "c/t", hash: true,
  navigationMode: "linear", rtl: document.dir === "rtl", embedded: isSpeaker, postMessage: false,
  scrollActivationWidth: null,
}).then(() => {
  for (const name of ["slidechanged", "overviewshown", "overviewhidden"]) Reveal.on(name, showSlide);
  for (const name of ["fragmentshown", "fragmenthidden"]) Reveal.on(name, showStep);
  for (const name of ["paused", "resumed"]) Reveal.on(name, () => announce("deck-changed"));
  document.fonts.addEventListener("loadingdone", () => fit(current()));
  showSlide();
});
