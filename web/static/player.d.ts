/** What `web/src/bin/player.rs` exports to the loader. It is no part of the public interface. */
export interface Module {
  default(): Promise<unknown>;
  Player: new (frame: Element) => {
    show(
      attributes: string,
      prepared: string | null | undefined,
      site: string | null,
      mayMove: boolean,
      onStep: (step: number, technique: string) => void,
    ): void;
    obey(command: string, step: number): void;
    destroy(): void;
  };
}
