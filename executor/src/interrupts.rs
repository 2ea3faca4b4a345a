//! The system's requests to end.

use std::sync::{Arc, atomic::AtomicBool};

use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
};

/// Makes Ctrl+C, a terminal that closes or a system that shuts down save and quit. A second Ctrl+C
/// or request to end kills.
pub fn catch() -> Arc<AtomicBool> {
    let interrupted = Arc::<AtomicBool>::default();
    for signal in [SIGINT, SIGTERM] {
        _ = flag::register_conditional_default(signal, interrupted.clone())
            .and_then(|_| flag::register(signal, interrupted.clone()));
    }
    // A closing terminal may send this twice, so it never kills.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGHUP, interrupted.clone()).ok();
    interrupted
}
