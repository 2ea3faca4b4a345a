//! `overburden lsp` without the engine, and so without the scenes. It is quick to build.

fn main() -> Result<(), overburden_lsp::ServeError> {
    overburden_lsp::LanguageServer::new(overburden_data::kinds()).serve_stdio()
}
