// Keeps answers in the browser. The languages of one copy of the site share them; copies do not.
const storage = (() => {
  const root = new URL("../..", document.currentScript.src);
  const prefix = `actlib ${root.pathname} `;
  // Firefox gives each file a storage of its own, so there all pages borrow that of storage.html.
  const isKeeper = document.documentElement.id === "keeper";
  const borrows = !isKeeper && root.protocol === "file:" && navigator.userAgent.includes("Firefox");
  const listeners = [];
  const self = { saved: {}, isKept: true, watch: (listener) => listeners.push(listener) };
  const announce = () => listeners.forEach((listener) => listener());

  // Each entry has its own key, so that two tabs do not undo each other's work. null erases one.
  function exchange(changes = {}) {
    try {
      for (const [key, value] of Object.entries(changes)) {
        if (value === null) localStorage.removeItem(prefix + key);
        else localStorage.setItem(prefix + key, JSON.stringify(value));
      }
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      if (self.isKept)
        self.saved = Object.fromEntries(
          ours.map((key) => [key.slice(prefix.length), JSON.parse(localStorage[key])]));
    } catch {
      self.isKept = false;
    }
    announce();
  }

  let send = exchange;
  if (borrows) {
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    frame.src = new URL("storage.html", root);
    const loaded = new Promise((resolve) => (frame.onload = resolve));
    document.body.append(frame);
    let sent = 0;
    send = (changes = {}) => {
      const turn = ++sent;
      loaded.then(() => frame.contentWindow.postMessage({ changes, turn }, "*"));
      announce();
    };
    addEventListener("message", ({ source, data }) => {
      if (source !== frame.contentWindow || data.turn !== sent) return; // a newer reply is coming
      self.isKept = data.isKept;
      if (data.isKept) self.saved = data.saved;
      announce();
    });
  } else if (isKeeper && root.protocol === "file:") {
    let turn;
    self.watch(() => parent.postMessage({ saved: self.saved, isKept: self.isKept, turn }, "*"));
    addEventListener("message", ({ source, data }) => {
      if (source !== parent || parent === window) return;
      turn = data.turn;
      exchange(data.changes);
    });
  }

  self.refresh = () => send();
  self.change = (changes) => {
    const entries = Object.entries({ ...self.saved, ...changes });
    self.saved = Object.fromEntries(entries.filter(([, value]) => value !== null));
    send(changes);
  };
  addEventListener("storage", self.refresh);
  addEventListener("pageshow", ({ persisted }) => persisted && self.refresh());
  return self;
})();
