//! The functions of the page's scripts that the game calls.

use js_sys::Error;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// Every value that the page's address gives an option.
    pub fn options(name: &str) -> Vec<String>;
    pub fn print(line: &str);
    #[wasm_bindgen(js_name = showLoading)]
    pub fn show_loading(is_loading: bool);
    pub fn ended(failure: Option<String>);
    pub fn crashed(cause: &str);
}

#[wasm_bindgen(raw_module = "./mods.js")]
extern "C" {
    #[wasm_bindgen(js_name = keepMod)]
    pub fn keep_mod(name: &str, bytes: &[u8]);
}

#[wasm_bindgen(raw_module = "./tasks.js")]
extern "C" {
    #[wasm_bindgen(js_name = runTasks)]
    pub fn run_tasks() -> bool;
}

#[wasm_bindgen(raw_module = "./store.js")]
extern "C" {
    pub fn names() -> Vec<String>;
    /// When a file was written, in milliseconds since 1970.
    pub fn modified(name: &str) -> Option<f64>;
    pub fn read(name: &str) -> Option<Vec<u8>>;
    pub fn draft(name: &str, bytes: &[u8]);
    #[wasm_bindgen(catch, js_name = swapIn)]
    pub fn swap_in(name: &str) -> Result<(), Error>;
    #[wasm_bindgen(catch)]
    pub fn rename(from: &str, to: &str) -> Result<(), Error>;
    pub fn remove(name: &str);
}
