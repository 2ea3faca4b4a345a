//! `bind PROGRAM FOLDER` writes `game.js` and `game_bg.wasm`, which a page can load.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, program, folder] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: bind PROGRAM FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(program).out_name("game").web(true)?;
    Ok(bindgen.remove_name_section(true).generate(folder)?)
}
