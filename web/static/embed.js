// Defines <pencilmark-player>. It works as a classic script or a module, and may be loaded twice.
if (!customElements.get("pencilmark-player")) {
  /** @typedef {import("./player.d.ts").Module} Module */
  /** @typedef {import("./embed.d.ts").Step} Step */

  const ATTRIBUTE = /^(puzzle|src|technique|pin|steps?|mode|lang|notation|theme|autoplay|controls|heading|note(-\d+)?)$/;
  /** The attributes that the solver needs, in the order that the worker reads them. */
  const ORDER = ["puzzle", "technique", "pin", "mode", "lang", "notation"];
  /** The whole site, beside this file. The package, which has only the player, removes it. */
  const SITE = "./";
  const script = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

  /** A module has no `currentScript`, but its imports are relative to it. @param {string} file */
  const beside = (file) => import(script ? new URL(file, script).href : file);

  /** @param {string} rules */
  const sheet = (rules) => {
    const made = new CSSStyleSheet();
    made.replaceSync(rules);
    return made;
  };

  // The height follows from the width alone, so the page never jumps.
  const room = sheet(`:host{display:block}:host([hidden]){display:none}
.room{all:initial;display:block;visibility:inherit;container-type:inline-size}
.frame{height:var(--pencilmark-height,calc(min(100cqw,440px) + 250px));container-type:size}
@container (min-width:600px){.frame{height:var(--pencilmark-height,min(54cqw + 40px,480px))}}
:host([mode=puzzle]) .frame{height:var(--pencilmark-height,calc(min(100cqw,440px) + 30px))}
.frame:empty{background:#8881;border-radius:12px}
.failed{overflow:auto;font:15px/1.5 system-ui,sans-serif;background:Canvas;color:CanvasText}`);

  /** @type {Promise<[Module, string]> | undefined} */
  let loading;
  /** @type {Promise<typeof import("./worker-queue.js")> | undefined} */
  let solver;
  let present = 0;
  /** @type {Record<string, CSSStyleSheet>} */
  const themes = {};

  /** @returns {Promise<[Module, string]>} */
  const load = async () => {
    const [module, style] = await Promise.all([beside("./player.js?__RELEASE__"), beside("./player-style.js?__RELEASE__")]);
    await module.default();
    return [module, style.default];
  };

  /** @param {string} address */
  const download = async (address) => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(address);
    return response.text();
  };

  // A script inside the element may be half read until the page has been parsed.
  const parsed = new Promise((done) => {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", done);
    else done(null);
  });

  class Player extends HTMLElement {
    #root = this.attachShadow({ mode: "open" });
    #frame = document.createElement("div");
    #sight = new IntersectionObserver((seen) => seen.some((one) => one.isIntersecting) && this.#start(), { rootMargin: "100px" });
    #changes = new MutationObserver(() => this.#start());
    /** @type {InstanceType<Module["Player"]> | undefined} */
    #player;
    /** @type {[string, Promise<string>] | undefined} */
    #fetched;
    /** Updates run one after another, so that a slow one never overtakes a later one. */
    #work = parsed;
    /** @type {Step | null} */
    #current = null;

    constructor() {
      super();
      const outer = document.createElement("div");
      outer.className = "room";
      this.#frame.className = "frame";
      outer.append(this.#frame);
      this.#root.append(outer);
      this.#root.adoptedStyleSheets = [room];
    }

    connectedCallback() {
      // embed.html takes its attributes from its address.
      if (this.hasAttribute("data-page")) {
        this.lang = navigator.language;
        for (const pair of location.search.slice(1).split("&")) {
          // `+` marks a placed digit in a puzzle, unless a form has written it for a space.
          const kept = /^p(uzzle)?=(?!.*%(2B|3A))/i.test(pair) ? pair.replaceAll("+", "%2B") : pair;
          for (const [key, value] of new URLSearchParams(kept)) {
            const name = key === "p" ? "puzzle" : key;
            if (ATTRIBUTE.test(name)) this.setAttribute(name, value);
          }
        }
      }
      present++;
      this.#sight.observe(this);
    }

    disconnectedCallback() {
      this.#sight.disconnect();
      this.#changes.disconnect();
      this.#stop();
      if (!--present) solver?.then(({ stop }) => stop(), () => {});
    }

    get current() { return this.#current; }
    next() { this.#obey("next"); }
    previous() { this.#obey("previous"); }
    play() { this.#obey("play"); }
    pause() { this.#obey("pause"); }
    /** @param {number} step */
    goTo(step) { this.#obey("", step); }

    /** @param {string} command */
    #obey(command, step = 0) {
      this.#start().then(() => this.#player?.obey(command, step));
    }

    #start() {
      this.#sight.disconnect();
      if (this.isConnected) this.#changes.observe(this, { attributes: true, childList: true, characterData: true, subtree: true });
      return (this.#work = this.#work.then(() => this.#update()));
    }

    #stop() {
      this.#player?.destroy();
      this.#player = this.#fetched = undefined;
      this.#current = null;
    }

    async #update() {
      if (!this.isConnected) return;
      const lang = this.closest("[lang]")?.getAttribute("lang") || navigator.language;
      const own = [...this.attributes].filter(({ name }) => ATTRIBUTE.test(name));
      const attributes = { ...Object.fromEntries(own.map(({ name, value }) => [name, value])), lang };
      let module, style, prepared;
      try {
        [[module, style], prepared] = await Promise.all([(loading ??= load()), this.#prepared(attributes)]);
      } catch {
        return this.#fail(lang);
      }
      if (!this.isConnected) return;
      const theme = this.getAttribute("theme")?.trim();
      const dark = theme === "dark" ? "all" : theme === "light" ? "not all" : "(prefers-color-scheme:dark)";
      this.#root.adoptedStyleSheets = [room, (themes[dark] ??= sheet(style.replaceAll("(prefers-color-scheme:dark)", dark)))];
      this.#frame.className = "frame";
      (this.#player ??= new module.Player(this.#frame)).show(
        Object.entries(attributes).flat().map((text) => text.replaceAll("\0", "")).join("\0"),
        prepared,
        SITE,
        !matchMedia("(prefers-reduced-motion)").matches,
        (step, technique) => {
          const detail = (this.#current = { step, technique });
          // A listener may call the player, which is busy drawing.
          queueMicrotask(() => this.dispatchEvent(new CustomEvent("step", { detail, bubbles: true })));
        },
      );
    }

    /** The author's own solution or, failing that, the solver's. @param {Record<string, string>} attributes */
    #prepared(attributes) {
      const { src, puzzle } = attributes;
      const inline = this.querySelector('script[type="application/json"]')?.textContent;
      if (inline || !(src || puzzle)) return inline;
      const order = ORDER.map((name) => attributes[name]);
      const key = src || JSON.stringify(order);
      if (this.#fetched?.[0] !== key) {
        const solve = async () => (await (solver ??= beside("./worker-queue.js?__RELEASE__"))).prepare(order);
        this.#fetched = [key, src ? download(src) : solve()];
      }
      return this.#fetched[1];
    }

    /** @param {string} lang */
    #fail(lang) {
      this.#stop();
      const message = document.createElement("p");
      message.dataset.error = "";
      message.textContent = /^zh/i.test(lang)
        ? "数独演示加载失败，请检查网络后刷新。"
        : "The Sudoku player could not load. Check your connection and reload.";
      this.#frame.className = "frame failed";
      this.#frame.replaceChildren(message, document.createElement("slot"));
    }
  }

  customElements.define("pencilmark-player", Player);
}
