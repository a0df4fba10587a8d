/** A step on show. */
export interface Step {
  /** Its number, from 1. */
  readonly step: number;
  /** Its technique's id, such as `xy-wing`. */
  readonly technique: string;
}

/** `<pencilmark-player>`. What it shows is set by its attributes. A call starts one that is still out of view. */
export interface PencilmarkPlayer extends HTMLElement {
  /** The step on show, if there is one. */
  readonly current: Step | null;
  /** Moves on by one sentence. */
  next(): void;
  /** Moves back by one sentence. */
  previous(): void;
  /** Moves to the start of a step. */
  goTo(step: number): void;
  play(): void;
  pause(): void;

  /** `step` bubbles from the element whenever a step comes on show. */
  addEventListener(
    type: "step",
    listener: (event: CustomEvent<Step>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "pencilmark-player": PencilmarkPlayer;
  }
}
