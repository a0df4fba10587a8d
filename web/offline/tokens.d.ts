/** What `cargo xtask finish` writes into the service worker. */
declare const __FILES__: Record<string, string>;
