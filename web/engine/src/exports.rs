//! What each WebAssembly module exports. Requests and replies cross as JSON.

/// Smaller and faster than the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Without this, all that the browser says of a panic is "unreachable". The doors do without it,
/// since they must be small and are used only briefly.
#[cfg(not(any(feature = "lock-door", feature = "board-door", feature = "hint-door")))]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

#[cfg(feature = "page")]
mod play {
    use wasm_bindgen::prelude::*;

    use crate::play::{Page, Storage};

    #[wasm_bindgen(typescript_custom_section)]
    const STORE: &str = "export interface Store {
  read(key: string): string | null;
  write(key: string, text: string | undefined): boolean;
  keys(): string[];
}";

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(typescript_type = "Store")]
        pub type Store;

        #[wasm_bindgen(method, js_name = read)]
        fn get(this: &Store, key: &str) -> Option<String>;
        #[wasm_bindgen(method, js_name = write)]
        fn set(this: &Store, key: &str, text: Option<&str>) -> bool;
        #[wasm_bindgen(method, js_name = keys)]
        fn list(this: &Store) -> Vec<String>;
    }

    impl Storage for Store {
        fn read(&self, key: &str) -> Option<String> {
            self.get(key)
        }

        fn write(&mut self, key: &str, text: Option<&str>) -> bool {
            self.set(key, text)
        }

        fn keys(&self) -> Vec<String> {
            self.list()
        }
    }

    #[wasm_bindgen]
    pub struct Engine(Page);

    #[wasm_bindgen]
    impl Engine {
        #[wasm_bindgen(constructor)]
        pub fn new(store: Store) -> Self {
            Self(match Box::new(store) {
                store if cfg!(feature = "lock-door") => Page::lock_door(store),
                store if cfg!(feature = "board-door") => Page::board_door(store),
                store => Page::whole(store),
            })
        }

        /// Goes on from where a door left off, and tells whether that worked.
        #[cfg(feature = "play")]
        #[wasm_bindgen(js_name = takeOver)]
        pub fn take_over(&mut self, handover: &str) -> bool {
            self.0.take_over(handover).is_ok()
        }

        pub fn ask(&mut self, name: &str, request: &str, moment: &str) -> String {
            self.0.ask(name, request, moment)
        }
    }
}

#[cfg(any(feature = "tools", feature = "hint-door"))]
mod worker {
    use picklock::support::PAGE_NORMALIZE;
    use picklock::words::PAGE_WORDS;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        /// Has the worker's catalogue word a message, for text that ends up inside SVG or a link.
        #[wasm_bindgen(js_name = wordForEngine)]
        fn word(message: &str, language: &str) -> String;

        type JsText;
        #[wasm_bindgen(method)]
        fn normalize(this: &JsText, form: &str) -> String;
    }

    #[wasm_bindgen]
    pub fn ask(name: &str, request: &str) -> String {
        if cfg!(feature = "hint-door") {
            return crate::tools::ask_hint_door(name, request);
        }
        PAGE_WORDS.get_or_init(|| |language, message| word(&crate::json(message), language.code()));
        PAGE_NORMALIZE
            .get_or_init(|| |text, form| JsText::from(JsValue::from(text)).normalize(form));
        crate::tools::ask(name, request)
    }
}

/// Pixels are too many for JSON, so they cross as they are.
#[cfg(feature = "screen")]
mod screen {
    use picklock::read::screen;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(width: u32, height: u32) -> String {
        crate::screen::check_size(width, height)
    }

    #[wasm_bindgen(js_name = readPicture)]
    pub fn read_picture(width: u32, height: u32, rgba: &[u8], corners: &[f32]) -> String {
        crate::screen::read(width, height, rgba, corners)
    }

    #[wasm_bindgen]
    #[derive(Default)]
    pub struct Watcher(screen::Watcher);

    #[wasm_bindgen]
    impl Watcher {
        #[wasm_bindgen(constructor)]
        pub fn new() -> Self {
            Self::default()
        }

        pub fn see(&mut self, width: u32, height: u32, rgba: &[u8]) -> String {
            crate::screen::watch(&mut self.0, width, height, rgba)
        }
    }
}
